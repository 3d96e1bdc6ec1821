# shellcheck shell=bash
# Installs and builds what the other scripts need. They source this file.
# Progress goes to standard error, since standard output may be a report.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Newest first. LOGTIDY_LLVM=N picks one.
every_llvm=(22 21 20 19)
read -ra supported_llvm <<<"${LOGTIDY_LLVM:-${every_llvm[*]}}"

say() { printf 'logtidy: %s\n' "$*" >&2; }

die() {
  say "$@"
  exit 2
}

has() { command -v "$1" >/dev/null; }

# The packages that the plugin, the programs and the demo need with LLVM $1.
build_packages() {
  echo cmake ninja-build g++ python3 diffutils patch zlib1g-dev libzstd-dev \
    "clang-$1" "clang-tidy-$1" "clangd-$1" "libclang-$1-dev" \
    "libclang-cpp$1-dev" "llvm-$1-dev" libspdlog-dev libfmt-dev
}

# Those, and what finds the dependencies of a Debian package.
deb_packages() {
  build_packages "$1"
  echo dpkg-dev file
}

# Those of the build, and what packs the portable command.
portable_packages() {
  build_packages "$1"
  echo python3-wheel
}

# The packages that the tests and the lint need with LLVM $1.
test_packages() {
  deb_packages "$1"
  echo python3-wheel python3-venv "clang-format-$1" "clang-tools-$1" "libclang-rt-$1-dev" "llvm-$1-tools" \
    libgtest-dev libgmock-dev libbenchmark-dev libgoogle-glog-dev libabsl-dev \
    curl flake8 git mypy neovim parallel pre-commit shellcheck valgrind
  # Not every system has HIP, and its tests are skipped without it.
  if is_on_offer libamdhip64-dev; then
    echo libamdhip64-dev
  fi
}

is_installed() {
  [[ $(dpkg-query --show --showformat='<${db:Status-Status}>' "$1" \
    2>/dev/null) == *'<installed>'* ]]
}

is_on_offer() {
  is_installed "$1" ||
    [[ $(LC_ALL=C apt-cache policy "$1" 2>/dev/null) =~ Candidate:\ [0-9] ]]
}

# Sets `versions` to at most $2 LLVM versions on offer, newest first, and
# `missing` to those packages of the list $1 that they still need.
plan() {
  local list=$1 limit=$2 version package
  versions=() missing=()
  for version in "${supported_llvm[@]}"; do
    if ((${#versions[@]} < limit)) && is_on_offer "libclang-$version-dev"; then
      versions+=("$version")
      for package in $("$list" "$version"); do
        if [[ " ${missing[*]} " != *" $package "* ]] &&
          ! is_installed "$package"; then
          missing+=("$package")
        fi
      done
    fi
  done
}

install_with_apt() {
  plan "$@"
  if ((${#versions[@]} > 0 && ${#missing[@]} == 0)); then
    return
  fi

  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get)
  if [[ $(id -u) != 0 ]]; then
    has sudo || die "installing needs root or sudo. Have these installed:" \
      "${missing[*]:-$("$1" "${supported_llvm[0]}" | xargs)}"
    apt=(sudo "${apt[@]}")
  fi
  say "some packages are missing; updating the package lists"
  # One unreachable source fails the update, yet the others may have it all.
  "${apt[@]}" update -qq >&2 || say "not every package list could be updated"

  plan "$@"
  ((${#versions[@]} > 0)) ||
    die "this system offers no supported LLVM (${supported_llvm[*]})." \
      "Add the packages from https://apt.llvm.org and run this again."
  if ((${#missing[@]} > 0)); then
    say "installing ${missing[*]}"
    "${apt[@]}" install -y -qq --no-install-recommends "${missing[@]}" \
      >&2 </dev/null || die "the packages could not be installed"
  fi
}

# Without apt, uses the supported Clang that is on the PATH.
find_installed_llvm() {
  local version
  if has cmake && has ninja; then
    for version in "${supported_llvm[@]}"; do
      if has "clang++-$version" ||
        [[ $(clang++ -dumpversion 2>/dev/null) == "$version".* ]]; then
        versions=("$version")
        return
      fi
    done
  fi
  die "packages are installed for you only on Debian and Ubuntu. Install this" \
    "system's equivalents of these, then run this again:" \
    "$("$1" "${supported_llvm[0]}" | xargs)"
}

# Provides the packages of the list $1 for at most $2 LLVM versions, and sets
# `versions` to those versions.
provide() {
  if has apt-get && has dpkg-query; then
    install_with_apt "$@"
  else
    find_installed_llvm "$@"
  fi
}

# Installs the packages after $1 from conda-forge, in the folder $1.
install_with_micromamba() {
  has micromamba || return
  say "installing ${*:2} from conda-forge in $1"
  micromamba create --yes --quiet --prefix "$1" --override-channels \
    --channel conda-forge "${@:2}" >&2 </dev/null && return
  rm -rf "$1"
  return 1
}

# Installs LLVM $1, which this system does not offer, in the folder $2.
provide_conda_llvm() {
  [[ -x $2/bin/clang-tidy ]] ||
    install_with_micromamba "$2" {clangdev,clangxx,compiler-rt,llvmdev}="$1" lit ||
    die "this system does not offer LLVM $1, and no micromamba could install it"
  # Without conda's own C and C++ libraries, its Clang finds the system's.
  rm -rf "$2"/bin/*.cfg "$2/lib/gcc" "$2"/*-conda-linux-gnu
}

# Installs Bazel in build-bazel/, unless there is one. Debian's is too old.
provide_bazel() {
  local prefix=$root/build-bazel
  has bazel || [[ -x $prefix/bin/bazel ]] ||
    install_with_micromamba "$prefix" bazel=7.7.1 ||
    say "skipping the test of the Bazel aspect: there is no bazel," \
      "and no micromamba that could install it"
}

# Configures the folder $2 for LLVM $1, with any further CMake arguments.
configure() {
  local version=$1 folder=$2 suffix=
  shift 2
  if has "clang++-$version"; then
    suffix=-$version
  fi
  # CMake keeps the LLVM, the compiler and the generator that it first found.
  if ! grep -qsx "LOGTIDY_LLVM:STRING=$version" "$folder/CMakeCache.txt"; then
    rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles"
  fi
  cmake -G Ninja -S "$root" -B "$folder" --log-level=WARNING \
    -DCMAKE_C_COMPILER="clang$suffix" -DCMAKE_CXX_COMPILER="clang++$suffix" \
    -DLOGTIDY_LLVM:STRING="$version" "$@" >&2 ||
    die "configuring $folder failed"
}

# Builds the folder $1, with any further arguments of `cmake --build`.
build() {
  cmake --build "$@" --parallel "$(getconf _NPROCESSORS_ONLN)" >&2 ||
    die "building $1 failed"
}

# Provides the packages of the list $1, and brings build/ up to date, with any
# further arguments of `cmake --build`.
build_tools() {
  provide "$1" 1
  if [[ ! -f $root/build/build.ninja ]]; then
    say "building with LLVM ${versions[0]}; this takes a few minutes, once"
    configure "${versions[0]}" "$root/build" -DBUILD_TESTING=OFF
  fi
  build "$root/build" "${@:2}"
}
