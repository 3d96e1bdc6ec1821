#!/usr/bin/env bash
# Usage: exits.sh STATUS COMMAND...
# Runs the command, and succeeds only if it exits with that status.
"${@:2}"
status=$?
if ((status != $1)); then
  echo "expected status $1, got $status" >&2
  exit 1
fi
