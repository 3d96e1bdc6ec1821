#!/usr/bin/env bash
# Installs and builds what is missing, then runs logtidy.
#
#   tools/run.sh                      shows a finding and its fix
#   tools/run.sh check -p BUILD_DIR   checks your project
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

build_tools build_packages

if (($# == 0)); then
  exec "$root/tools/demo.sh" "$root/build"
fi
exec "$root/build/bin/logtidy" "$@"
