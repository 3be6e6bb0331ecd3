#!/bin/sh
# Stands in for each installer, and for the Python that it installs. It logs
# its calls to $FAKE_LOG, and fails if its name is in $FAKE_FAILS.
PATH=/usr/bin:/bin
name=${0##*/}
echo "$name $*" >>"$FAKE_LOG"
for arg; do
	case $arg in "$GRIDLAB_CACHE"/python-*/bin/python) ;; "$GRIDLAB_CACHE"/python-*) prefix=$arg ;; esac
done
if [ -n "${prefix-}" ]; then
	mkdir "$prefix" || exit # what a failed installer left must be gone
	case " $FAKE_LIES " in *" $name "*) exit 0 ;; esac
	mkdir "$prefix/bin" && cp "$0" "$prefix/bin/python"
fi
case " $FAKE_FAILS " in *" $name "*)
	echo "$name has no network" >&2
	exit 1
	;;
esac
