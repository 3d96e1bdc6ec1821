"""Configuration of the lit tests."""

import os
import sys

import lit.formats

config = globals()["config"]  # lit runs this file with its configuration in scope.

config.name = "logtidy"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".c", ".cpp", ".cu", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.join(config.source_dir, "test")
config.test_exec_root = os.path.join(config.build_dir, "test")
config.environment["PATH"] = os.pathsep.join(
    [
        os.path.join(config.build_dir, "bin"),
        config.llvm_tools_dir,
        # conda-forge keeps FileCheck here.
        os.path.join(config.llvm_tools_dir, os.pardir, "libexec", "llvm"),
        os.environ["PATH"],
    ]
)

plugin = os.path.join(config.build_dir, "lib", "liblogtidy.so")
runtime = os.path.join(config.source_dir, "runtime", "include")
cuda_stub = os.path.join(config.test_source_root, "Inputs", "cuda-stub.h")
app_log = os.path.join(config.test_source_root, "Inputs", "app-log.h")
no_toolkit = "--cuda-host-only -nocudainc -nocudalib -Wno-unknown-cuda-version"
fix_and_run = os.path.join(config.test_source_root, "fix_and_run.py")
outcomes = os.path.join(config.test_source_root, "outcomes.py")
pairs = os.path.join(config.test_source_root, "pairs.py")
verdicts = os.path.join(config.test_source_root, "verdicts.py")
low_confidence = "{CheckOptions: {logtidy.Confidence: low}}"
config.substitutions += [
    # The empty configuration keeps the project's own .clang-tidy out of the tests.
    ("%tidy-low", f"clang-tidy --load={plugin} --quiet --config='{low_confidence}'"),
    ("%tidy", f"clang-tidy --load={plugin} --quiet --config={{}}"),
    ("%load", f"--load={plugin}"),
    ("%fix-and-run", f"{sys.executable} {fix_and_run} --plugin={plugin}"),
    ("%outcomes", f"{sys.executable} {outcomes} %s %t --"),
    ("%verdicts", f"{sys.executable} {verdicts} %s %t"),
    ("%pairs", f"rm -rf %t && split-file %s %t && cd %t && {sys.executable} {pairs}"),
    ("%source", config.source_dir),
    ("%python", sys.executable),
    ("%repeats", "--checks=-*,logtidy-hot-loop,logtidy-per-layer"),
    ("%stub-cuda", f"{no_toolkit} -include {cuda_stub}"),
    ("%app-log", f"-include {app_log}"),
    ("%runtime", f"-I{runtime}"),
    ("%spdlog", "-DSPDLOG_COMPILED_LIB -DSPDLOG_FMT_EXTERNAL"),
    ("%filecheck", "FileCheck --implicit-check-not='{{^[^|]*:[0-9]+: (warning|error)}}:'"),
]
