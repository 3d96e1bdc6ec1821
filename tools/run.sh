#!/usr/bin/env bash
# Installs and builds what is missing, then runs logtidy.
#
#   tools/run.sh                      shows a finding and its fix
#   tools/run.sh check -p BUILD_DIR   checks your project
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

provide build_packages 1
if [[ ! -f $root/build/build.ninja ]]; then
  say "building with LLVM ${versions[0]}; this takes a few minutes, once"
  configure "${versions[0]}" "$root/build" -DBUILD_TESTING=OFF
fi
build "$root/build"

if (($# == 0)); then
  exec "$root/tools/demo.sh" "$root/build"
fi
exec "$root/build/bin/logtidy" "$@"
