#!/usr/bin/env bash
# The steps of the GitHub Action; see action.yml. Its inputs arrive in the
# environment, so that no shell reads them as code.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

# Unpacks the portable archive $1, which is a path or an address.
unpack() {
  mkdir -p "$LOGTIDY_PREFIX"
  if [[ $1 == *://* ]]; then
    curl --fail --silent --show-error --location -- "$1"
  else
    cat -- "$1"
  fi | tar --extract --gzip --strip-components=1 --directory="$LOGTIDY_PREFIX" &&
    [[ -x $LOGTIDY_PREFIX/bin/logtidy ]]
}

# Takes the archive that the user names, or that of the Action's own release.
unpack_portable() {
  if [[ -n ${INPUT_ARCHIVE:-} ]]; then
    unpack "$INPUT_ARCHIVE" || die "cannot unpack logtidy from '$INPUT_ARCHIVE'"
    return
  fi
  [[ ${ACTION_REF:-} == v[0-9]* ]] || return
  local folder=$GITHUB_SERVER_URL/$ACTION_REPOSITORY/releases/download/$ACTION_REF
  unpack "$folder/logtidy-${ACTION_REF#v}-linux-$(uname -m).tar.gz" && return
  say "$ACTION_REF has no archive for this machine, so logtidy will be built"
  rm -rf "$LOGTIDY_PREFIX"
  return 1
}

# With no archive, installs the packages, and names the build that these sources
# and LLVM give.
prepare() {
  local key
  echo "$LOGTIDY_PREFIX/bin" >>"$GITHUB_PATH"
  if unpack_portable; then
    return
  fi
  provide build_packages 1
  key=$(
    cd "$root"
    {
      dpkg-query --show "libclang-cpp${versions[0]}" libc6
      find CMakeLists.txt bazel checks cmake lib runtime tools -type f -print0 |
        LC_ALL=C sort -z | xargs -0 sha256sum
    } | sha256sum
  )
  echo "key=${key%% *}" >>"$GITHUB_OUTPUT"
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
