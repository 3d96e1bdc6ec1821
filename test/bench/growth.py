#!/usr/bin/env python3
"""Measures how time and memory grow from a usual project to one ten times its size.

Every run is under a cap on its address space and its CPU time. It also measures what
a large index adds to the plugin.
"""

import argparse
import json
import os
import pathlib
import resource
import statistics
import subprocess
import sys
import tempfile

MEMORY_CAP = 2 << 30
CPU_CAP = 900
ROOT = pathlib.Path(__file__).resolve().parents[2]
LOG = 'if (cols %% 8)\n    syslog(LOG_WARNING, "kernel %d is unavailable for %%d", cols);'


def run(command, folder):
    """The CPU seconds of a command and its children, and the MiB of the largest."""

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_CAP, CPU_CAP))

    with tempfile.TemporaryFile("w+") as log:
        process = subprocess.Popen(
            command, cwd=folder, stdout=subprocess.DEVNULL, stderr=log, preexec_fn=cap
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in (0, 1):
            log.seek(0)
            sys.exit(f"{command} ended with {process.returncode}:\n{log.read()[-2000:]}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def write_project(folder, sources):
    folder.mkdir()
    (folder / ".clang-tidy").write_text("Checks: -*,logtidy-*\n")
    (folder / ".clang-format").write_text("BasedOnStyle: LLVM\n")
    (folder / "common.h").write_text("#include <syslog.h>\n")
    entries = []
    for number, text in enumerate(sources):
        name = f"u{number}.c"
        (folder / name).write_text('#include "common.h"\n' + text)
        command = ["cc", f"-I{ROOT}/runtime/include", "-c", name]
        entries.append({"directory": str(folder), "file": name, "arguments": command})
    (folder / "compile_commands.json").write_text(json.dumps(entries))


def many_files(count):
    """Each file has a log, and calls two files further down."""
    for number in range(count):
        below = [n for n in (2 * number + 1, 2 * number + 2) if n < count]
        text = "".join(f"void f{n}(int);\n" for n in below)
        text += f"void f{number}(int cols) {{\n  {LOG % number}\n"
        text += "".join(f"  f{n}(cols);\n" for n in below) + "}\n"
        yield text + ("void forward(int cols) { f0(cols); }\n" if number == 0 else "")


def many_findings(count):
    """One file."""
    text = "".join(f"static void f{n}(int cols) {{\n  {LOG % n}\n}}\n" for n in range(count))
    calls = "".join(f"  f{n}(cols);\n" for n in range(count))
    yield f"{text}void forward(int cols) {{\n{calls}}}\n"


def many_functions(count):
    """Files of 50 functions, each of which calls its neighbour and one in another file."""
    size = 50
    files = max(count // size, 1)
    for file in range(files):
        text = ""
        for index in range(size):
            number = file * size + index
            callees = [number - 1] if index else []
            child = 2 * file + 1 + index % 2
            callees += [child * size + index] if child < files else []
            text += "".join(f"int f{n}(int);\n" for n in callees)
            text += f"int f{number}(int cols) {{\n"
            text += f"  {LOG % number}\n" if index % 25 == 0 else ""
            text += "".join(f"  if (f{n}(cols) < 0)\n    return -1;\n" for n in callees)
            text += "  return 0;\n}\n"
        yield text + (f"void forward(int cols) {{ f{size - 1}(cols); }}\n" if file == 0 else "")


# Each project, its usual size, and the commands that are run on it in turn.
PROJECTS = {
    "files": (many_files, 2000, {"cold": ["check"], "warm": ["check"]}),
    "findings": (
        many_findings,
        2000,
        {
            "cold": ["check"],
            "json": ["check", "--format=json"],
            "sarif": ["check", "--format=sarif"],
            "fix": ["check", "--fix"],
        },
    ),
    "functions": (
        many_functions,
        12500,
        {
            "shard": ["check", "--shard=1/1", "--output=shard.json"],
            "merge": ["merge", "shard.json"],
            "index": ["merge", "shard.json", "--write-index=index.json"],
        },
    ),
}


def measure_plugin(options, folder):
    """What the index adds, on a file in the middle of the program, over its parse."""
    file = f"u{len(list(folder.glob('u*.c'))) // 3}.c"
    tidy = [options.clang_tidy, f"--load={options.build}/lib/liblogtidy.so", file, "--checks"]
    commands = [
        [*tidy, "-*,misc-unused-alias-decls"],
        [*tidy, "-*,logtidy-*"],
        [*tidy, "-*,logtidy-*", "--config={CheckOptions: {logtidy.Index: index.json}}"],
    ]
    rounds = [[run(command, folder)[0] for command in commands] for _ in range(options.rounds)]
    parse, alone, indexed = (statistics.median(times) * 1000 for times in zip(*rounds))
    print(
        f"plugin: the index adds {(indexed - alone) / parse:.2f} of the parse:",
        f"{parse:.1f} ms to parse, {alone:.1f} to check, {indexed:.1f} with the index",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=lambda p: pathlib.Path(p).resolve(), default=ROOT / "build")
    parser.add_argument("--clang-tidy", default="clang-tidy-22")
    parser.add_argument("--projects", nargs="+", choices=PROJECTS, default=list(PROJECTS))
    parser.add_argument("--scale", type=float, default=1, help="multiplies every size")
    parser.add_argument("--rounds", type=int, default=51, help="for the plugin")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.projects:
            make, usual, steps = PROJECTS[name]
            sizes = [int(usual * options.scale) * factor for factor in (1, 10)]
            folders = [pathlib.Path(scratch, f"{name}-{size}") for size in sizes]
            for folder, size in zip(folders, sizes):
                write_project(folder, make(size))
            print(f"{sizes[0]:,} and {sizes[1]:,} {name}")
            for step, arguments in steps.items():
                command = [options.build / "bin/logtidy", *arguments]
                (time, memory), (more_time, more_memory) = (run(command, f) for f in folders)
                print(
                    f"  {step:6} time x{more_time / time:<5.1f} {more_time:7.2f} s",
                    f"  memory x{more_memory / memory:<5.1f} {more_memory:5.0f} MiB",
                    flush=True,
                )
            if "index" in steps:
                for file in ("shard.json", "index.json"):
                    print(f"  {file}: {(folders[1] / file).stat().st_size / 1e6:.0f} MB")
                measure_plugin(options, folders[1])


if __name__ == "__main__":
    main()
