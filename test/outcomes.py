"""Checks the outcome and the rule of every log in a file, and that wording has no say.

Each log's first line ends in a comment such as `// low [changing-test]`. The file
is then judged again with other words in its messages. An outcome must stay the same,
unless its comment ends in ", by wording", and then it must not.
"""

import argparse
import json
import pathlib
import re
import shutil
import subprocess
import sys

MARK = re.compile(r"// ((?:high|low|silent) \[[a-z0-9-]+\])(, by wording)?$")
LITERAL = re.compile(r'"(?:[^"\\]|\\.)*"')
# An escape, a conversion, a field and a level that the text announces are no words.
WORD = re.compile(
    r"\\.|%[-+ #0-9.*]*[hlz]*.|\{[^}]*\}|\b(?:[Ww]arn(?:ing)?|[Ee]rror):|(?P<word>[A-Za-z]+)"
)


def outcomes_of(name, lines, work, flags):
    """Maps the number of each line that has a log to its outcome and rule."""
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir(parents=True)
    (work / name).write_text("\n".join(lines))
    (work / ".clang-tidy").write_text("Checks: -*,logtidy-hot-loop,logtidy-per-layer\n")
    command = {"directory": str(work), "file": name, "arguments": ["cc", *flags, "-c", name]}
    (work / "compile_commands.json").write_text(json.dumps([command]))
    report = subprocess.check_output(["logtidy", "sites", "-p", ".", "--format=json"], cwd=work)
    sites = json.loads(report)["sites"]
    return {site["line"]: f"{site['outcome']} [{site['rule']}]" for site in sites}


def reworded(lines, logs):
    def reword(literal):
        return WORD.sub(lambda match: "lorem" if match["word"] else match[0], literal[0])

    result, in_log = [], False
    for number, line in enumerate(lines, 1):
        in_log |= number in logs
        result.append(LITERAL.sub(reword, line) if in_log else line)
        in_log &= ";" not in LITERAL.sub("", line)
    return result


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=pathlib.Path)
    parser.add_argument("work", type=pathlib.Path)
    parser.add_argument("flags", nargs="*")
    args = parser.parse_args()

    lines = args.source.read_text().split("\n")
    marks = {number: mark for number, mark in enumerate(map(MARK.search, lines), 1) if mark}
    found = outcomes_of(args.source.name, lines, args.work, args.flags)
    again = outcomes_of(args.source.name, reworded(lines, found), args.work, args.flags)
    faults = [] if marks else ["no line is marked"]
    for number in sorted(marks.keys() | found.keys()):
        wanted, by_wording = marks[number].groups() if number in marks else (None, None)
        place = f"{args.source}:{number}: error:"
        if found.get(number) != wanted:
            faults.append(f"{place} it is {found.get(number)}, not {wanted}")
        elif (again.get(number, "none").split()[0] != wanted.split()[0]) != bool(by_wording):
            faults.append(f"{place} with other words it is {again.get(number)}")
    return "\n".join(faults) or 0


if __name__ == "__main__":
    sys.exit(main())
