#!/usr/bin/env bash
# Runs a copy of a set-up script with a PATH of stand-ins.
# Usage: machine.sh SCRATCH [SETTING=VALUE]... SCRIPT [ARGUMENT]...
# The stand-ins expand their own variables.
# shellcheck disable=SC2016
set -euo pipefail

scratch=$1
shift
export OFFERED='' INSTALLED=no USER_ID=0 SUDO=no APT=yes MICROMAMBA=none LLVM=''
while [[ $1 == *=* ]]; do
  export "${1?}"
  shift
done

rm -rf "$scratch"
mkdir -p "$scratch"/{path,project,logtidy/tools,logtidy/build/bin}
cp "$(dirname "$0")"/../../../../tools/{install,run,test,setup}.sh "$scratch/logtidy/tools"
cd "$scratch"
for tool in bash dirname env getconf grep rm xargs echo; do
  ln -s "$(type -P "$tool")" path/
done

stand_in() {
  printf '#!/usr/bin/env bash\n%s\n' "$2" >"$1"
  chmod +x "$1"
}

for tool in cmake ninja cpack ctest; do
  stand_in "path/$tool" 'echo "${0##*/} $*"'
done
for tool in build/bin/logtidy tools/demo.sh tools/lint.sh; do
  stand_in "logtidy/$tool" \
    'printf "%s in %s:" "${0##*/}" "${PWD##*/}"; printf " [%s]" "$@"; echo'
done
for version in $OFFERED; do
  stand_in "path/clang++-$version" :
done
stand_in path/id 'echo "$USER_ID"'
if [[ $SUDO == yes ]]; then
  stand_in path/sudo 'echo "sudo $*"'
fi
if [[ $MICROMAMBA != none ]]; then
  stand_in path/micromamba 'echo "micromamba $*"; [[ $MICROMAMBA == works ]]'
fi
if [[ $APT == yes ]]; then
  stand_in path/apt-get 'echo "apt-get $*"'
  stand_in path/dpkg-query '[[ $INSTALLED == yes ]] && echo "<installed>"'
  stand_in path/apt-cache \
    '[[ " $OFFERED " == *" ${2//[!0-9]/} "* ]] && echo "Candidate: 1:1.0"'
fi

cd project
export LOGTIDY_LLVM=$LLVM
PATH=$scratch/path exec "../logtidy/tools/$1" "${@:2}"
