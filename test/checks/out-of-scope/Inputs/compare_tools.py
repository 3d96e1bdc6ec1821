"""Counts the logs on the check's page that other tools flag.

Usage: compare_tools.py PAGE WORK_DIR

A tool catches a fault if a warning of a relevant kind lies on the log's line, or
names it as the use. For a shadowed variable, a warning about shadowing will do.
"""

import pathlib
import re
import subprocess
import sys

WARNINGS = ["-Wall", "-Wextra", "-Wshadow", "-Wnull-dereference"]
RELEVANT = re.compile(
    r"uninit|garbage|null|dangl|shadow|lifetime|undeclared|optional|scope|StackAddr", re.I
)


def commands(source):
    is_c = source.suffix == ".c"
    standard = "-std=c11" if is_c else "-std=c++17"
    checks = "--checks=-*,clang-analyzer-*,bugprone-*"
    common = [standard, *WARNINGS, source]
    return {
        "Clang": ["clang-22", *common, "-Wconditional-uninitialized", "-fsyntax-only"],
        "GCC": ["gcc", *common, "-O2", *(["-fanalyzer"] if is_c else []), "-S", "-o", "-"],
        "clang-tidy": ["clang-tidy-22", "--config={}", checks, source, "--", standard, "-w"],
        "cppcheck": ["cppcheck", "--enable=all", "--inconclusive", "--template=gcc", source],
    }


def flagged_lines(command, source, logs):
    result = subprocess.run(command, capture_output=True, text=True)
    lines = set()
    output = result.stdout + result.stderr
    for report in re.split(r"(?m)^(?=\S+:\d+:\d+: (?:warning|error))", output):
        headline = report.split("\n")[0].split(": ", 1)[-1]
        if not RELEVANT.search(headline) or "variableScope" in headline:
            continue
        here = rf"{re.escape(source.name)}:(\d+):\d+: (?:warning|error|note: uninitialized use)"
        places = {int(line) for line in re.findall(here, report)}
        lines |= logs if places and "shadow" in headline.lower() else places & logs
    return lines


def main():
    page, work = map(pathlib.Path, sys.argv[1:])
    work.mkdir(parents=True, exist_ok=True)
    for section in page.read_text().split("\n## "):
        for language, code in re.findall(r"^```(c|cpp)\n(.*?)^```", section, re.M | re.S):
            source = work / f"example.{language}"
            source.write_text(code)
            numbered = list(enumerate(code.splitlines(), 1))
            logs = {n for n, line in numbered if re.match(r"\s+(std::)?(f?printf|TRACE)\(", line)}
            faults = {n for n, line in numbered if line.endswith("// warning")}
            print(f"{section.splitlines()[0]}: faults on lines {sorted(faults)}")
            for tool, command in commands(source).items():
                found = flagged_lines(command, source, logs)
                caught, wrong = sorted(found & faults), sorted(found - faults)
                print(f"  {tool}: caught {caught}, false alarms {wrong}")


if __name__ == "__main__":
    main()
