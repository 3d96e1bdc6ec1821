# shellcheck shell=bash
# Installs and builds what the other scripts need. They source this file.
# Progress goes to standard error, since standard output may be a report.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Newest first. LOGTIDY_LLVM=N picks one.
read -ra supported_llvm <<<"${LOGTIDY_LLVM:-22 19}"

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

# The packages that the tests and the lint need with LLVM $1.
test_packages() {
  deb_packages "$1"
  echo "clang-format-$1" "clang-tools-$1" "libclang-rt-$1-dev" "llvm-$1-tools" \
    libgtest-dev libgmock-dev libbenchmark-dev libgoogle-glog-dev libabsl-dev \
    flake8 git mypy neovim parallel pre-commit shellcheck valgrind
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

# Installs Bazel in build-bazel/, unless there is one. Debian's is too old.
provide_bazel() {
  local prefix=$root/build-bazel
  if has bazel || [[ -x $prefix/bin/bazel ]]; then
    return
  fi
  if has micromamba; then
    say "installing Bazel from conda-forge in $prefix"
    if micromamba create --yes --quiet --prefix "$prefix" --override-channels \
      --channel conda-forge bazel=7.7.1 >&2 </dev/null; then
      return
    fi
    rm -rf "$prefix"
  fi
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

# Provides the packages of the list $1, and brings build/ up to date.
build_tools() {
  provide "$1" 1
  if [[ ! -f $root/build/build.ninja ]]; then
    say "building with LLVM ${versions[0]}; this takes a few minutes, once"
    configure "${versions[0]}" "$root/build" -DBUILD_TESTING=OFF
  fi
  build "$root/build"
}
