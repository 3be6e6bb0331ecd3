#!/bin/sh
# Stands in for a Go of version $FAKE_GO, which cannot fetch a newer one.
PATH=/usr/bin:/bin
case $1 in
env)
	if [ -n "${FAKE_GO_REFUSES-}" ] && [ "$GO111MODULE" != off ]; then
		echo "go: $FAKE_GO_REFUSES" >&2
		exit 1
	fi
	echo "{\"GOVERSION\": \"$FAKE_GO\", \"GOROOT\": \"$GRIDLAB_CACHE/none\", \"GOMODCACHE\": \"$GRIDLAB_CACHE/none\"}"
	;;
install)
	echo "go $*" >>"$FAKE_LOG"
	[ -z "$FAKE_FAILS" ] && mkdir "$GOBIN" && cp "$0" "$GOBIN/gopls"
	;;
*)
	echo "go: no network" >&2
	exit 1
	;;
esac
