#!/usr/bin/env bash
# Packs the static command as an archive and as a wheel. It runs on Debian and
# Ubuntu, whose packages hold the licences of what is linked in.
#
#   pack.sh PROGRAM CLANG_RESOURCE_DIR VERSION OUTPUT_FOLDER
set -euo pipefail

program=$1 resources=$2 version=$3 output=$4
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
machine=$(uname -m)
name=logtidy-$version
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

tree=$work/$name
doc=$tree/share/doc/logtidy
clang=$tree/share/logtidy/clang-${resources##*/}
mkdir -p "$tree"/{bin,include} "$clang" "$doc/linked"
cp "$program" "$tree/bin/"
cp -RL "$resources/include" "$clang/"
cp -R "$root/runtime/include/logtidy" "$tree/include/"
cp -R "$root/bazel" "$tree/share/logtidy/"
cp -R "$root"/{CHANGELOG.md,CONTRIBUTING.md,LICENSE,README.md,docs} "$doc/"
for package in libc6 libstdc++6 libzstd1 zlib1g "llvm-${resources##*/}-dev"; do
  cp "/usr/share/doc/$package/copyright" "$doc/linked/$package.txt"
done
cp /usr/share/common-licenses/{GPL-3,LGPL-2.1} "$doc/linked/"
chmod -R u=rwX,go=rX "$tree"
tar --create --gzip --sort=name --owner=0 --group=0 --numeric-owner \
  --file="$output/$name-linux-$machine.tar.gz" --directory="$work" "$name"

# pip puts a wheel's scripts in PREFIX/bin and its data in PREFIX, which gives
# the archive's layout.
data=$work/wheel/$name.data info=$work/wheel/$name.dist-info
mkdir -p "$data" "$info"
mv "$tree/bin" "$data/scripts"
mv "$tree" "$data/data"
cat - "$root/README.md" >"$info/METADATA" <<END
Metadata-Version: 2.1
Name: logtidy
Version: $version
Summary: Finds and fixes logging faults in C, C++ and CUDA
License: Apache-2.0 WITH LLVM-exception
Description-Content-Type: text/markdown

END
cat >"$info/WHEEL" <<END
Wheel-Version: 1.0
Root-Is-Purelib: false
Tag: py3-none-manylinux2014_$machine
Tag: py3-none-musllinux_1_1_$machine
END
/usr/bin/python3 -m wheel pack --dest-dir "$output" "$work/wheel" >/dev/null
printf '%s\n' "$output/$name"-*"$machine".{tar.gz,whl}
