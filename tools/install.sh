#!/usr/bin/env bash
# Installs and builds what is missing, then installs logtidy.
#
#   tools/install.sh PREFIX   copies it to PREFIX, such as ~/.local
#   tools/install.sh --deb    makes a Debian package in build/
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

if (($# != 1)) || [[ -z $1 || ($1 == -* && $1 != --deb) ]]; then
  die "usage: tools/install.sh PREFIX | --deb"
fi

if [[ $1 == --deb ]]; then
  build_tools deb_packages
  exec cpack --config "$root/build/CPackConfig.cmake" -B "$root/build"
fi
build_tools build_packages
exec cmake --install "$root/build" --prefix "$1"
