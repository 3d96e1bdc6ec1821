#!/usr/bin/env bash
# Installs and builds what is missing, then runs the lint and every test.
#
#   tools/test.sh                       with the newest LLVM on offer
#   tools/test.sh --all                 with each supported LLVM
#   LOGTIDY_LLVM='21 19' tools/test.sh  with those
#
# Further arguments go to ctest.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

read -ra wanted <<<"${LOGTIDY_LLVM:-}"
if [[ ${1:-} == --all ]]; then
  wanted=("${every_llvm[@]}")
  shift
fi
for version in "${wanted[@]}"; do
  [[ " ${every_llvm[*]} " == *" $version "* ]] ||
    die "LLVM $version is not one of ${every_llvm[*]}"
done
# An LLVM from conda-forge needs the system's other packages too.
supported_llvm=("${wanted[@]}" "${every_llvm[@]}")
provide test_packages 1
((${#wanted[@]} > 0)) || wanted=("${versions[0]}")
provide_bazel

folders=() linted=
for version in "${wanted[@]}"; do
  folder=$root/build
  if ((${#folders[@]} > 0)) || { [[ -f $folder/CMakeCache.txt ]] &&
    ! grep -qxE "LOGTIDY_LLVM:STRING=($version)?" "$folder/CMakeCache.txt"; }; then
    folder+=-$version
  fi
  folders+=("$folder")
  options=(-DBUILD_TESTING=ON)
  if is_on_offer "libclang-$version-dev" || [[ $version == "${versions[0]}" ]]; then
    supported_llvm=("$version")
    provide test_packages 1
    # Each release of clang-format and clang-tidy has its own opinions.
    [[ $version != 22 ]] || linted=$folder
  else
    prefix=$root/build-llvm-$version
    provide_conda_llvm "$version" "$prefix"
    # Its libraries need the newer libstdc++ that lies beside them.
    options+=(-DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_C_COMPILER="$prefix/bin/clang"
      -DCMAKE_CXX_COMPILER="$prefix/bin/clang++"
      -DCMAKE_EXE_LINKER_FLAGS="-L$prefix/lib -Wl,-rpath,$prefix/lib")
  fi
  say "building with LLVM $version in $folder"
  configure "$version" "$folder" "${options[@]}"
  build "$folder"
done

if [[ -n $linted ]]; then
  LOGTIDY_BUILD=$linted "$root/tools/lint.sh"
else
  say "skipping the lint, which needs the system's LLVM 22"
fi

for index in "${!folders[@]}"; do
  say "testing with LLVM ${wanted[index]}"
  ctest --test-dir "${folders[index]}" --output-on-failure --no-tests=error \
    --parallel 2 "$@"
done
