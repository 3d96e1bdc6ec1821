#!/usr/bin/env bash
# Prints the instructions that one suppressed call of each guard adds to an
# empty call, and fails if one of ours is over its budget. The argument is the
# program once_instructions.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
LOGTIDY_ONCE=on valgrind --quiet --tool=callgrind --combine-dumps=yes \
  --callgrind-out-file="$work/profile" "${1:?name the program to count}"

awk '
  BEGIN { budget["once"] = 4; budget["once-per"] = 40; budget["once-per-16384-keys"] = 60 }
  /^desc: Trigger:/ { name = /Client Request/ ? $(NF - 1) : ""; calls = $NF }
  /^totals:/ && name {
    if (name == "empty-call") empty = $2 / calls
    count[name] = int($2 / calls - empty + 0.5)
    printf "%-20s %5d\n", name, count[name]
  }
  END {
    for (name in budget)
      if (count[name] < 1 || count[name] > budget[name]) {
        printf "%s must take 1 to %d instructions\n", name, budget[name]
        status = 1
      }
    exit status
  }' "$work/profile"
