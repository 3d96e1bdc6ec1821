"""Fixes a copy of a program, and checks that it still says all that it said.

The program is compiled and run before and after the fix. Its distinct lines must
be the same, and a second analysis must leave nothing to fix. The fixed source
is left at WORK/<name> for FileCheck.
"""

import argparse
import pathlib
import shutil
import subprocess
import sys


def output_of(source, flags):
    compiler = "clang" if source.suffix == ".c" else "clang++"
    program = source.with_suffix(".exe")
    strict = ["-Wall", "-Wextra", "-Wshadow", "-Werror", "-pthread"]
    subprocess.run([compiler, *strict, source, *flags, "-o", program], check=True)
    result = subprocess.run([program], check=True, capture_output=True, text=True)
    return result.stdout.splitlines() + result.stderr.splitlines()


def fix(source, args):
    flags = [flag for flag in args.flags if not flag.startswith("-l")]
    mode = "--fix-notes" if args.notes else "--fix"
    command = ["clang-tidy", f"--load={args.plugin}", "--checks=-*,logtidy-*", "--config={}"]
    subprocess.run([*command, mode, source, "--", *flags], check=True)
    return source.read_bytes()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plugin", required=True)
    parser.add_argument("--notes", action="store_true", help="also apply the fixes on notes")
    parser.add_argument("--lines", type=int, help="lines printed after the fix")
    parser.add_argument("--gains", type=int, default=0, help="distinct lines that the fix adds")
    parser.add_argument("source", type=pathlib.Path)
    parser.add_argument("work", type=pathlib.Path)
    parser.add_argument("flags", nargs="*")
    args = parser.parse_args()

    shutil.rmtree(args.work, ignore_errors=True)
    args.work.mkdir(parents=True)
    source = pathlib.Path(shutil.copy(args.source, args.work))
    before = output_of(source, args.flags)
    fixed = fix(source, args)
    after = output_of(source, args.flags)

    faults = [f"lost the line {line!r}" for line in sorted(set(before) - set(after))]
    if len(set(after) - set(before)) != args.gains:
        faults.append(f"gained the lines {sorted(set(after) - set(before))}")
    if args.lines not in (None, len(after)):
        faults.append(f"prints {len(after)} lines, not {args.lines}")
    if fix(source, args) != fixed:
        faults.append("a second run had more to fix")
    return "\n".join(faults) or 0


if __name__ == "__main__":
    sys.exit(main())
