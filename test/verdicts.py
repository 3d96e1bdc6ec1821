"""Checks what `logtidy explain` says of the marked lines of a file, for one check.

A marked line ends in a comment such as `// silent [no-input]`. Any other line must
have no finding, even at low confidence.
"""

import argparse
import json
import pathlib
import re
import shutil
import subprocess
import sys

MARK = re.compile(r"// ((?:high|low|silent) \[[a-z-]+\])$")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=pathlib.Path)
    parser.add_argument("work", type=pathlib.Path)
    parser.add_argument("check")
    parser.add_argument("flags", nargs="*")
    args = parser.parse_args()

    def logtidy(*arguments):
        return subprocess.run(
            ["logtidy", *arguments, "-p", "."], cwd=args.work, capture_output=True, text=True
        )

    name = args.source.name
    shutil.rmtree(args.work, ignore_errors=True)
    args.work.mkdir(parents=True)
    shutil.copy(args.source, args.work)
    (args.work / ".clang-tidy").write_text(f"Checks: -*,{args.check}\n")
    entry = {"directory": str(args.work), "file": name, "arguments": ["cc", *args.flags, name]}
    (args.work / "compile_commands.json").write_text(json.dumps([entry]))

    report = logtidy("check", "--confidence=low", "--format=json")
    if report.returncode > 1:
        return report.stderr
    findings = json.loads(report.stdout)["findings"]
    found = {f["line"]: f"{f['confidence']} [{f['rule']}]" for f in findings}
    lines = enumerate(args.source.read_text().split("\n"), 1)
    wanted = {number: mark[1] for number, line in lines if (mark := MARK.search(line))}
    for number in wanted.keys() - found.keys():
        section = logtidy("explain", f"{name}:{number}").stdout.partition(f"\n{args.check}\n")[2]
        rule = re.search(r"not reported (\[[a-z-]+\])", section.partition("\n\n")[0])
        found[number] = f"silent {rule[1]}" if rule else "not explained"
    faults = [] if wanted else ["no line is marked"]
    for number in sorted(found):
        if found[number] != wanted.get(number):
            place = f"{args.source}:{number}: error:"
            faults.append(f"{place} it is {found[number]}, not {wanted.get(number)}")
    return "\n".join(faults) or 0


if __name__ == "__main__":
    sys.exit(main())
