#!/bin/sh
# Waits for gridlab to end, which closes the standard input, and then kills every
# process that bears its mark: a limit on file locks of exactly $1.
read -r _
for _ in 1 2 3 4 5 6 7 8; do
  marked=$(grep -lsE "^Max file locks +[0-9]+ +${1:?} " /proc/[0-9]*/limits)
  [ -n "$marked" ] || break
  for file in $marked; do
    pid=${file#/proc/}
    pid=${pid%/limits}
    kill -s KILL -- "-$pid" "$pid"
  done
done
