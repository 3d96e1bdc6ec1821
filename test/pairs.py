"""Checks programs that each have a hazard, and a near miss without it.

Each folder, and each source outside a folder, is one program. It is checked with
HAZARD set to 1, when no fix may be safe, and to 0, when each finding must have a
safe fix. `END` is the end of a text: nothing for the hazard, and else a newline.
`STREAM` is standard output for the hazard, and else standard error.
"""

import json
import pathlib
import subprocess
import sys

PRELUDE = """#include <stdio.h>
#include <stdlib.h>
#if HAZARD
#define END ""
#define STREAM stdout
#else
#define END "\\n"
#define STREAM stderr
#endif
extern int slow;
"""


def findings(program, is_hazard, flags):
    sources = sorted(program.glob("*.c*")) if program.is_dir() else [program]
    command = ["logtidy", "check", "--format=json", "--cache-dir=cache", *sources, "--"]
    command += [f"-DHAZARD={int(is_hazard)}", "-include", "prelude.h", "-isystem", "system", *flags]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode > 1:
        sys.exit(f"{program}: {result.stderr}")
    return json.loads(result.stdout)["findings"]


def main():
    programs = [path for path in sorted(pathlib.Path().iterdir()) if path.name != "system"]
    pathlib.Path("prelude.h").write_text(PRELUDE)
    pathlib.Path(".clang-tidy").write_text("Checks: '-*,logtidy-*,-logtidy-startup-noise'\n")
    wrong = 0
    for program in programs:
        for is_hazard in (True, False):
            found = findings(program, is_hazard, sys.argv[1:])
            if not found or any(bool(finding["fix"]) == is_hazard for finding in found):
                wrong += 1
                notes = [finding["notes"][-1:] for finding in found]
                print(f"{program}, with HAZARD={int(is_hazard)}: {notes}")
    return wrong > 0 or not programs


if __name__ == "__main__":
    sys.exit(main())
