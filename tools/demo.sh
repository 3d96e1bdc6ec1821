#!/usr/bin/env bash
# Shows the reference engine with three logging faults, what logtidy finds, and
# the engine after the fixes. It then finds the repeat again, from the engine's
# output. The argument is logtidy's build folder.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
build=$(cd "${1:?usage: tools/demo.sh BUILD_DIR}" && pwd -P)
work=$build/demo
unset LOGTIDY_LEVEL LOGTIDY_ONCE

heading() { printf '\n== %s\n\n' "$*"; }

die() {
  printf 'demo: %s\n' "$*" >&2
  exit 2
}

# Runs a command, and shows its output only if it fails.
quietly() {
  "$@" >"$work/log" 2>&1 || {
    cat "$work/log" >&2
    die "failed: $*"
  }
}

# Makes $1 a configured copy of the reference, with the faults.
stage() {
  local compiler
  compiler=$(sed -n 's/^CMAKE_CXX_COMPILER:[A-Z]*=//p' "$build/CMakeCache.txt")
  cp -R "$root/reference" "$1"
  echo "Checks: '-*,logtidy-*'" >"$1/.clang-tidy"
  quietly patch -d "$1" -p1 --no-backup-if-mismatch -i faults.patch
  quietly cmake -G Ninja -S "$1" -B "$1/build" -DMOE_CUDA=OFF \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_COMPILER="$compiler" \
    -DLOGTIDY_RUNTIME_DIR="$root/runtime"
}

build_and_show() {
  quietly cmake --build "$1/build"
  echo '$ moe-bench'
  "$1/build/moe-bench" 2>&1
  echo
  echo '$ LOGTIDY_LEVEL=debug moe-bench 2>&1 | grep "tensor cores"'
  LOGTIDY_LEVEL=debug "$1/build/moe-bench" 2>&1 | grep 'tensor cores' |
    tee "$1/refusals"
}

# Runs logtidy on the copy $1, and sets `status` to 0 (clean) or 1 (findings).
check() {
  local copy=$1
  shift
  status=0
  (cd "$copy" && "$build/bin/logtidy" check -p build "$@") || status=$?
  ((status <= 1)) || die "logtidy could not analyse $work/$copy"
}

# Keeps each check's first finding whole, and the first line of the others.
abridge() {
  awk '/: warning: / { whole = !seen[$NF]++; print; next } whole'
}

checksums() {
  local backend
  for backend in dense sparse; do
    LOGTIDY_LEVEL=off "$1/build/moe-bench" --backend=$backend | grep checksum
  done
}

[[ -x $build/bin/logtidy ]] || die "$build has no bin/logtidy; run tools/run.sh"
rm -rf "$work"
mkdir "$work"
cd "$work"

heading "Before: a 25-layer engine with three logging faults"
stage faulty
build_and_show faulty

heading "logtidy check -p build"
check faulty >findings.log
abridge <findings.log
((status == 1)) || die "logtidy missed the faults"

heading "logtidy check -p build --fix --fix-notes, on a copy"
stage fixed
check fixed --fix --fix-notes >fix.log
for file in faulty/*.cpp; do
  fixed=fixed/${file#*/}
  diff -U0 --label "$file" --label "$fixed" "$file" "$fixed" || (($? == 1))
done

heading "After"
build_and_show fixed
check fixed >recheck.log 2>&1
((status == 0)) || die "findings remain after the fixes: see $work/recheck.log"
before=$(checksums faulty)
after=$(checksums fixed)
[[ $before == "$after" ]] || die "the fixes changed the results"

heading "$(wc -l <faulty/refusals) identical lines became" \
  "$(wc -l <fixed/refusals); no finding is left, and the results are the same"

heading "From the faulty engine's own output to the line, and its fix"
stage from-log
LOGTIDY_LEVEL=debug faulty/build/moe-bench >from-log/run.log 2>&1
echo '$ LOGTIDY_LEVEL=debug moe-bench >run.log 2>&1'
echo '$ logtidy check -p build --log=run.log --fix'
check from-log --log=run.log --fix >observed.log 2>summary.log
awk '/: warning: / { observed = / was printed / } observed' observed.log | grep . ||
  die "logtidy found no repeat in $work/from-log/run.log"
grep 'log lines matched' summary.log
cmp -s {from-log,fixed}/Dispatch.cpp || die "the log led to another fix"

echo
echo "The copies are in $work."
echo "For your own project: tools/run.sh check -p BUILD_DIR"
