# shellcheck shell=bash
# Defines `bazel`, which runs Bazel without a network, and keeps its state under
# the working directory. Its servers are shut down when the shell exits.

scratch=$PWD

# Each checkout has its own output base, and so its own server.
start_bazel() {
  "$BAZEL" --nosystem_rc --nohome_rc --output_base="$scratch/bases/${PWD##*/}" \
    --max_idle_secs=60 --host_jvm_args=-XX:TieredStopAtLevel=1 "$@"
}

stop_bazel() {
  local base
  for base in "$scratch"/bases/*; do
    (cd "$scratch/${base##*/}" && start_bazel shutdown)
  done
  # Bazel's outputs are read-only, and the next run has to delete them.
  chmod -R u+w "$scratch/bases"
}
trap stop_bazel EXIT

offline=(--repository_disable_download "--registry=file://$scratch/stand-ins" --lockfile_mode=off)

# Adds the remaining arguments as lines to the file $1 of the stand-ins. They
# replace what Bazel would download, with no more than its C++ rules need.
stand_in() {
  local file=$scratch/stand-ins/$1
  mkdir -p "${file%/*}"
  touch "${file%/*}/BUILD"
  printf '%s\n' "${@:2}" >>"$file"
}

for name in rules_cc rules_java rules_python rules_license rules_proto buildozer platforms \
  protobuf zlib apple_support; do
  stand_in $name/MODULE.bazel "module(name = '$name')"
  offline+=("--override_module=$name=$scratch/stand-ins/$name")
done
for name in rules_cc rules_java_builtin remote_coverage_tools; do
  stand_in $name/WORKSPACE
  offline+=("--override_repository=$name=$scratch/stand-ins/$name")
done
for name in cc_library cc_toolchain cc_toolchain_suite; do
  stand_in rules_cc/cc/defs.bzl "$name = native.$name"
done
stand_in rules_java_builtin/toolchains/jdk_build_file.bzl "JDK_BUILD_TEMPLATE = ''"
stand_in rules_java_builtin/toolchains/local_java_repository.bzl \
  'def local_java_repository(**_): pass'
stand_in rules_java_builtin/java/repositories.bzl \
  'def rules_java_dependencies(): pass' 'def rules_java_toolchains(): pass'
stand_in remote_coverage_tools/BUILD \
  "filegroup(name = 'coverage_report_generator', visibility = ['//visibility:public'])"

# Bazel carries the sources of `platforms`, but not as a module.
stand_in_platforms() {
  cp -r "$(start_bazel info --noenable_bzlmod "${offline[@]}" install_base)"/platforms/. \
    "$scratch/stand-ins/platforms"
  stand_in platforms/MODULE.bazel \
    "use_repo(use_extension('//host:extension.bzl', 'host_platform'), 'host_platform')"
}

# Bazel and logtidy may lie under /tmp, which the sandbox would otherwise hide.
bazel() {
  start_bazel "$1" "${offline[@]}" --jobs=2 --disk_cache="$scratch/disk-cache" \
    --noincompatible_sandbox_hermetic_tmp --noshow_progress \
    --spawn_strategy=sandboxed --execution_log_json_file="$scratch/actions.json" "${@:2}"
}
