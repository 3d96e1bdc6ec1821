#!/usr/bin/env bash
# Lints the named files, or with none the whole tree. It needs a finished build
# with LLVM 22 in build/, or in the folder that LOGTIDY_BUILD names.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
build=$(realpath -m "${LOGTIDY_BUILD:-$root/build}")
if (($# > 0)); then
  listing=$(realpath -e --relative-to="$root" -- "$@")
else
  listing=$(cd "$root" && find . \( -name .git -o -name '.*cache' \
    -o -path './build' -o -path './build-*' \) -prune -o -type f -printf '%P\n')
fi
mapfile -t files < <(sort <<<"$listing")
cd "$root"

# Finds LLVM 22's tool $1, with or without Debian's suffix.
llvm_tool() { command -v "$1-22" || echo "$1"; }

# A lit test is laid out for its expectations, and is faulty on purpose.
is_lit_input() {
  [[ $1 == test/* ]] &&
    { [[ $1 == */Inputs/* ]] || grep -qE '^(//|/\*) RUN:' "$1"; }
}

is_compiled() {
  grep -qF "/$1\"" "$build/compile_commands.json"
}

formatted=() compiled=() scripts=() python=() typed=()
for file in "${files[@]}"; do
  case $file in
  *.c | *.cpp | *.cu | *.cuh | *.h)
    is_lit_input "$file" && continue
    formatted+=("$file")
    # Headers are checked through their users. clang-tidy cannot read nvcc's
    # commands.
    if [[ $file == *.c || $file == *.cpp ]] && is_compiled "$file"; then
      compiled+=("$file")
    fi
    ;;
  *.sh | .ci/run) scripts+=("$file") ;;
  test/*.py) python+=("$file") ;;
  *.py) python+=("$file") typed+=("$file") ;;
  esac
done

tidy() {
  local command=("$(llvm_tool clang-tidy)" "--load=$build/lib/liblogtidy.so")
  # clang-tidy exits 0 when a plugin fails to load. Verifying the configuration
  # does not, because logtidy's checks are then unknown.
  "${command[@]}" --verify-config >/dev/null || return
  printf '%s\0' "$@" |
    xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" "${command[@]}" --quiet \
      -p "$build"
}

failed=()
# Runs the linter called $1 as the remaining arguments, if $2 files await it.
lint() {
  local name=$1 count=$2
  shift 2
  if ((count > 0)); then
    echo "lint: $name on $count files"
    "$@" || failed+=("$name")
  fi
}

lint clang-format ${#formatted[@]} "$(llvm_tool clang-format)" --dry-run \
  --Werror "${formatted[@]}"
lint layers ${#formatted[@]} python3 tools/check_layers.py
lint shellcheck ${#scripts[@]} shellcheck --external-sources "${scripts[@]}"
lint flake8 ${#python[@]} flake8 "${python[@]}"
lint mypy ${#typed[@]} mypy --strict --cache-dir="$build/mypy" "${typed[@]}"
lint clang-tidy ${#compiled[@]} tidy "${compiled[@]}"

if ((${#failed[@]} > 0)); then
  echo "lint: failed: ${failed[*]}" >&2
  exit 1
fi
