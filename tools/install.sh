#!/usr/bin/env bash
# Installs and builds what is missing, then installs logtidy.
#
#   tools/install.sh PREFIX      copies it to PREFIX, such as ~/.local
#   tools/install.sh --deb       makes a Debian package in build/
#   tools/install.sh --portable  makes an archive and a wheel in build/, whose
#                                command needs no LLVM
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

if (($# != 1)) || [[ -z $1 || ($1 == -* && $1 != --deb && $1 != --portable) ]]; then
  die "usage: tools/install.sh PREFIX | --deb | --portable"
fi

if [[ $1 == --deb ]]; then
  build_tools deb_packages
  exec cpack --config "$root/build/CPackConfig.cmake" -B "$root/build"
fi
if [[ $1 == --portable ]]; then
  build_tools portable_packages --target logtidy_portable
  exec cmake --build "$root/build" --target portable
fi
build_tools build_packages
exec cmake --install "$root/build" --prefix "$1"
