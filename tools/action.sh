#!/usr/bin/env bash
# The steps of the GitHub Action; see action.yml. Its inputs arrive in the
# environment, so that no shell reads them as code.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

# Installs the packages, and names the build that these sources and LLVM give.
prepare() {
  local key
  provide build_packages 1
  key=$(
    cd "$root"
    {
      dpkg-query --show "libclang-cpp${versions[0]}" libc6
      find CMakeLists.txt checks cmake runtime tools -type f -print0 |
        LC_ALL=C sort -z | xargs -0 sha256sum
    } | sha256sum
  )
  echo "key=${key%% *}" >>"$GITHUB_OUTPUT"
  echo "$LOGTIDY_PREFIX/bin" >>"$GITHUB_PATH"
}

check() {
  local arguments=() option variable more
  for option in checks diff baseline format output; do
    variable=INPUT_${option^^}
    if [[ -n ${!variable:-} ]]; then
      arguments+=("--$option=${!variable}")
    fi
  done
  while read -r more; do
    if [[ -n $more ]]; then
      arguments+=("$more")
    fi
  done <<<"${INPUT_ARGUMENTS:-}"
  exec logtidy check -p "$INPUT_BUILD_DIR" "${arguments[@]}"
}

case ${1:-} in
prepare | check) "$1" ;;
*) die "usage: tools/action.sh prepare | check" ;;
esac
