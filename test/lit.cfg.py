"""Configuration of the lit tests."""

import os

import lit.formats

config = globals()["config"]  # lit runs this file with its configuration in scope.

config.name = "logtidy"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".c", ".cpp", ".cu", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.join(config.source_dir, "test")
config.test_exec_root = os.path.join(config.build_dir, "test")
config.environment["PATH"] = os.pathsep.join(
    [os.path.join(config.build_dir, "bin"), config.llvm_tools_dir, os.environ["PATH"]]
)

plugin = os.path.join(config.build_dir, "lib", "liblogtidy.so")
runtime = os.path.join(config.source_dir, "runtime", "include")
config.substitutions += [
    ("%tidy", f"clang-tidy --load={plugin} --quiet"),
    ("%runtime", f"-I{runtime}"),
    ("%spdlog", "-DSPDLOG_COMPILED_LIB -DSPDLOG_FMT_EXTERNAL"),
    ("%filecheck", "FileCheck --implicit-check-not='{{warning|error}}:'"),
]
