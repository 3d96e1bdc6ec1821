"""Runs the examples on each check's page through that check.

In a block of C, C++ or CUDA, the lines that end in `// warning` must be flagged,
and no others.
"""

import pathlib
import re
import subprocess
import sys

NO_TOOLKIT = ["--cuda-host-only", "-nocudainc", "-nocudalib", "-include", "cuda-stub.h"]
LANGUAGES = {
    "c": ("c", ["-std=c11"]),
    "cpp": ("cpp", ["-std=c++17", "-DSPDLOG_COMPILED_LIB", "-DSPDLOG_FMT_EXTERNAL"]),
    "cuda": ("cu", ["-std=c++17", *NO_TOOLKIT]),
}


def faults_in(page, work, tidy, includes):
    check = f"logtidy-{page.stem}"
    blocks = re.findall(r"^```(c|cpp|cuda)\n(.*?)^```", page.read_text(), re.M | re.S)
    if not any("// warning" in code for _, code in blocks):
        yield f"{page.name} shows no finding"
    for number, (language, code) in enumerate(blocks, 1):
        suffix, flags = LANGUAGES[language]
        source = work / f"{page.stem}-{number}.{suffix}"
        source.write_text(code)
        command = [*tidy, f"--checks=-*,{check}", source, "--", *flags, *includes]
        output = subprocess.run(command, capture_output=True, text=True).stdout
        wanted = {n for n, line in enumerate(code.splitlines(), 1) if line.endswith("// warning")}
        found = {int(n) for n in re.findall(rf":(\d+):\d+: warning: .*\[{check}\]", output)}
        broken = {int(n) for n in re.findall(r":(\d+):\d+: (?:fatal )?error: ", output)}
        if found != wanted or broken - wanted:
            yield f"{source.name}: wanted findings on lines {sorted(wanted)}, but got:\n{output}"


def main():
    pages, work, *rest = sys.argv[1:]
    includes = [argument for argument in rest if argument.startswith("-I")]
    tidy = [argument for argument in rest if argument not in includes]
    work = pathlib.Path(work)
    work.mkdir(parents=True, exist_ok=True)
    paths = sorted(pathlib.Path(pages).glob("*.md"))
    faults = [fault for page in paths for fault in faults_in(page, work, tidy, includes)]
    print(f"{len(paths)} pages")
    return "\n".join(faults) or 0


if __name__ == "__main__":
    sys.exit(main())
