"""Fixes random programs, and checks that each still prints what it printed.

Programs share a batch, which is compiled before and after `--fix`. Each then runs
in a process of its own. One that leaves a line open has a batch to itself. Batches
take turns in language, compiler, runtime header and host. Under the command, the
loggers are defined in another file.
"""

import argparse
import collections
import itertools
import json
import pathlib
import platform
import random
import re
import shutil
import subprocess
import sys

from programs import make_program

CONFIG = """Checks: '-*,logtidy-*'
CheckOptions: {logtidy.EntryPoints: '*_forward'}
"""
PRELUDE = """#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __cplusplus
#include <iostream>
#include <sstream>
#include <string>
#endif
"""
STRICT = "-Wall -Wextra -Wshadow -Wconversion -Werror -Wno-format-extra-args".split()
TARGET = '__attribute__((target("arch=core2")))' if platform.machine() == "x86_64" else ""

Setting = collections.namedtuple("Setting", "is_cxx compiler header host")


def settings():
    """Each round has every language, compiler and host. The header changes faster."""
    headers = itertools.cycle(["full", "full", "none", "full", "minimal"])
    for host, compiler, is_cxx in itertools.cycle(
        itertools.product(["command", "plugin"], ["gcc", "clang"], [False, True])
    ):
        yield Setting(is_cxx, compiler, next(headers), host)


def write_batch(folder, programs, setting):
    def joined(part):
        return "".join(
            f"// Program {index}: {program.recipe}\n"
            + getattr(program, part).replace("@", f"p{index}_").replace("TARGET", TARGET)
            for index, program in enumerate(programs)
        )

    # Each program ends the process, so that a line which it leaves open concerns no other.
    runs = "".join(
        f"  if (which == {index}) {{ const int status = p{index}_main(); exit(status); }}\n"
        for index in range(len(programs))
    )
    start = (
        "// The end.\nint main(int argc, char **argv) {\n"
        "  const int which = argc == 2 ? atoi(argv[1]) : -1;\n"
        f"  setvbuf(stdout, NULL, _IONBF, 0);\n{runs}  return 2;\n}}\n"
    )
    suffix = ".cpp" if setting.is_cxx else ".c"
    include = '#include "loggers.h"\n'
    sources = {"user" + suffix: include + joined("user") + start}
    if setting.host == "command":
        sources["loggers" + suffix] = include + joined("logger")
    else:
        sources["user" + suffix] = include + joined("logger") + joined("user") + start
    files = {**sources, "loggers.h": PRELUDE + joined("header"), ".clang-tidy": CONFIG}
    for name, text in files.items():
        (folder / name).write_text(text)
    return list(sources)


def call(command, folder, statuses=(0,)):
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if result.returncode not in statuses:
        sys.exit(f"{folder}: {' '.join(command)}\n{result.stdout[-3000:]}{result.stderr[:3000]}")
    return result.stdout


def outputs(folder, command, count):
    call([*command, "-o", "batch"], folder)
    runs = (
        subprocess.run(
            ["./batch", str(index)], cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        for index in range(count)
    )
    return [(run.returncode, run.stdout.splitlines()) for run in runs]


def texts(source):
    """The last part of each program in the text of a file."""
    parts = re.split(r"// (?:Program (\d+):|The end)", source)
    return {int(index): text for index, text in zip(parts[1::2], parts[2::2]) if index}


def reported(source, report):
    """The programs in the text of the user's file that have a warning."""
    lines = source.splitlines(keepends=True)
    numbers = re.findall(r"user\.c\w*:(\d+):\d+: warning", report)
    starts = (re.findall(r"// Program (\d+):", "".join(lines[: int(n)])) for n in numbers)
    return {int(found[-1]) for found in starts}


def check_batch(folder, programs, setting, plugin, totals):
    folder.mkdir(parents=True)
    sources = write_batch(folder, programs, setting)
    if setting.header != "none":
        call(["logtidy", "init", *(["--minimal"] if setting.header == "minimal" else [])], folder)
    flags = ["-std=c++17" if setting.is_cxx else "-std=gnu11", "-Iinclude"]
    compiler = {"gcc": "g++", "clang": "clang++"}[setting.compiler]
    compiler = compiler if setting.is_cxx else setting.compiler
    before = outputs(folder, [compiler, *flags, *STRICT, *sources], len(programs))
    source = (folder / sources[0]).read_text()

    if setting.host == "command":
        database = [
            {"directory": str(folder), "file": name, "arguments": [compiler, *flags, "-c", name]}
            for name in sources
        ]
        (folder / "compile_commands.json").write_text(json.dumps(database))
        report = call(["logtidy", "check", "-p", ".", "--fix"], folder, statuses=(0, 1))
    else:
        report = call(["clang-tidy", f"--load={plugin}", "--fix", *sources, "--", *flags], folder)
    after = outputs(folder, [compiler, "-O2", *flags, *STRICT, *sources], len(programs))
    original, fixed = texts(source), texts((folder / sources[0]).read_text())
    warned = reported(source, report)

    for index, (program, old, new) in enumerate(zip(programs, before, after)):
        is_fixed = original[index] != fixed[index]
        must_be_fixed = index in warned and program.is_plain
        must_be_fixed &= setting.header == "full" or not program.is_keyed
        totals.update({"reported": index in warned, "fixed": is_fixed})
        is_same = old == new or (not program.keeps_order and set(old[1]) == set(new[1]))
        if old[0] != 0 or new[0] != 0 or not is_same:
            totals["different"] += 1
            print(f"{folder}: program {index} ({program.recipe}) differs:")
            print(f"  statuses {old[0]} and {new[0]}; lines {sorted(set(old[1]) ^ set(new[1]))}")
        elif must_be_fixed and not is_fixed:
            totals["withheld"] += 1
            print(f"{folder}: program {index} ({program.recipe}) was not fixed")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--load", dest="plugin", required=True, help="the plugin's path")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=200, help="the number of programs")
    parser.add_argument("--batch", type=int, default=25, help="how many share a file")
    parser.add_argument("work", type=pathlib.Path, help="a folder, which is emptied")
    args = parser.parse_args()

    shutil.rmtree(args.work, ignore_errors=True)
    source = random.Random(args.seed)
    totals = collections.Counter()
    for first, setting in zip(range(0, args.count, args.batch), settings()):
        count = min(args.batch, args.count - first)
        programs = [make_program(source, setting.is_cxx) for _ in range(count)]
        groups = [[program for program in programs if not program.opens_lines]]
        groups += [[program] for program in programs if program.opens_lines]
        for number, group in enumerate(filter(None, groups)):
            folder = args.work.resolve() / f"{first}-{number}"
            check_batch(folder, group, setting, args.plugin, totals)
    print(
        f"{args.count} programs: {totals['reported']} reported, {totals['fixed']} fixed, "
        f"{totals['different']} different, {totals['withheld']} withheld with no hazard"
    )
    # A tool that reported nothing would show no difference either.
    return totals["different"] + totals["withheld"] > 0 or totals["fixed"] < args.count // 5


if __name__ == "__main__":
    sys.exit(main())
