#!/bin/sh
# A notebook's set-up cell runs this, so that its cells can import gridlib.
# GoNB compiles cells in a module of its own, in GONB_TMP_DIR. A go.work there
# joins that module to the course.
set -eu
course=$(cd "$(dirname "$0")/.." && pwd)
cd "$GONB_TMP_DIR"
rm -f go.work
go work init . "$course"
