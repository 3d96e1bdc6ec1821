#!/usr/bin/env bash
# Installs and builds what is missing, then runs the lint and every test, on
# each supported LLVM that this system offers. Arguments go to ctest.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

provide test_packages "${#supported_llvm[@]}"
provide_bazel

folders=()
for version in "${versions[@]}"; do
  folder=$root/build
  if ((${#folders[@]} > 0)); then
    folder+=-$version
  fi
  folders+=("$folder")
  say "building with LLVM $version in $folder"
  configure "$version" "$folder" -DBUILD_TESTING=ON
  build "$folder"
done

# Each release of clang-format and clang-tidy has its own opinions.
if [[ ${versions[0]} == 22 ]]; then
  "$root/tools/lint.sh"
else
  say "skipping the lint, which needs LLVM 22"
fi

for index in "${!folders[@]}"; do
  say "testing with LLVM ${versions[index]}"
  ctest --test-dir "${folders[index]}" --output-on-failure --no-tests=error "$@"
done
