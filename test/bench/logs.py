#!/usr/bin/env python3
"""Times `logtidy check --log` beside `grep -cFf`, on a generated program and its log.

grep is given each template's longest literal. logtidy's time is that of the whole command, with
the parse cached. docs/speed.md describes the measures.
"""

import argparse
import itertools
import json
import os
import random
import re
import string
import subprocess
import sys
import tempfile
from pathlib import Path

CONVERSION = re.compile(r"%[-+ #0-9.*]*[lhz]*[a-zA-Z%]")
PER_FILE = 500


def invent_word(rng):
    return "".join(rng.choices(string.ascii_lowercase, k=rng.randint(2, 9)))


def invent_formats(count, rng):
    """Sentences of 3 to 10 words, some of them values, with words as skewed as in prose."""
    words = [invent_word(rng) for _ in range(4000)]
    weights = list(itertools.accumulate(1 / rank for rank in range(1, len(words) + 1)))
    while count:
        parts = []
        for word in rng.choices(words, cum_weights=weights, k=rng.randint(3, 10)):
            parts += [word, *rng.choices(["", "%d", "%s", "%.2f"], [14, 3, 2, 1])]
        count -= 1
        yield " ".join(filter(None, parts))


def borrow_formats(listings):
    """The one-line printf formats in the output of `logtidy sites --format=json`."""
    for listing in listings:
        for site in json.loads(listing.read_text())["sites"]:
            text = site["text"].replace("{}", "%s").strip()
            text = CONVERSION.sub(lambda m: "%s" if m[0].endswith("s") else "%d", text)
            if text.isascii() and text.isprintable() and "%" not in CONVERSION.sub("", text):
                yield text


def longest_literal(text):
    return max(CONVERSION.split(text), key=len)


def write_project(formats, folder):
    entries = []
    for first in range(0, len(formats), PER_FILE):
        lines = ["void log_warning(const char *, ...);"]
        for number, text in enumerate(formats[first:first + PER_FILE], first):
            values = "".join(f", {hole[-1]}" for hole in CONVERSION.findall(text))
            lines.append(f"int f{number}(int d, const char *s, double f) "
                         f"{{ log_warning({json.dumps(text)}{values}); return 0; }}")
        name = f"part{first // PER_FILE}.c"
        (folder / name).write_text("\n".join(lines) + "\n")
        entries.append({"directory": str(folder), "file": name, "arguments": ["cc", "-c", name]})
    (folder / "compile_commands.json").write_text(json.dumps(entries))
    (folder / ".clang-tidy").write_text("{}\n")
    (folder / "literals").write_text("".join(longest_literal(text) + "\n" for text in formats))


def write_log(formats, names, path, size, rng):
    """Eight ranks in glog's form. Few statements print most lines, and a tenth are a library's.

    Each number is new, so every line that has one is distinct. A string is one of `names`.
    """
    foreign = list(invent_formats(200, rng))
    lines = []
    for number, text in enumerate(formats + foreign):
        place = f"part{number // PER_FILE}.c:{number % PER_FILE + 2}"
        text = text.replace("{", "{{").replace("}", "}}")
        text = text.replace("%d", "{1}").replace("%s", "blk.{0}.{3}").replace("%.2f", "{1}.25")
        lines.append(f"[rank{{0}}]:W0304 09:15:{{2:09.6f}} 412{{0}} {place}] {text}\n".format)
    weights = [1 / rank for rank in range(1, len(formats) + 1)]
    rng.shuffle(weights)
    weights += [sum(weights) / 9 / len(foreign)] * len(foreign)
    cumulative = list(itertools.accumulate(weights))
    with path.open("w") as log:
        for first in itertools.count(0, 1000):
            chosen = enumerate(rng.choices(lines, cum_weights=cumulative, k=1000), first)
            size -= log.write("".join(line(n % 8, n, n / 1e4 % 60, rng.choice(names))
                                      for n, line in chosen))
            if size <= 0:
                return


def measure(command, folder):
    """The CPU seconds and peak megabytes of a command, and the last lines that it prints."""
    # grep stops at its first match if it writes to the null device.
    with tempfile.TemporaryFile() as output:
        child = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output,
                                 env={**os.environ, "LC_ALL": "C"})
        _, status, usage = os.wait4(child.pid, 0)
        output.seek(0)
        last = output.read().decode().splitlines()[-2:]
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(f"{command[0]} failed: {last}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6, last


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path(__file__).parents[2] / "build")
    parser.add_argument("--megabytes", type=float, default=1000)
    parser.add_argument("--templates", type=int, default=10000)
    parser.add_argument("--sites", type=Path, nargs="+", metavar="JSON",
                        help="take the templates from these outputs of 'logtidy sites'")
    parser.add_argument("--names", type=int, default=20, help="the values that a string takes")
    parser.add_argument("--runs", type=int, default=3, help="the fastest counts")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="generate here, and keep it")
    args = parser.parse_args()

    rng = random.Random(1)
    found = borrow_formats(args.sites) if args.sites else invent_formats(2 * args.templates, rng)
    # With a shorter literal, grep would stop in the prefix of nearly every line.
    formats = [text for text in found if len(longest_literal(text).strip()) >= 6]
    formats = rng.sample(formats, min(args.templates, len(formats)))
    names = [invent_word(rng) for _ in range(args.names)]
    check = [args.build.resolve() / "bin" / "logtidy", "check", "-p", "."]
    with tempfile.TemporaryDirectory(prefix="logtidy") as scratch:
        folder = (args.keep or Path(scratch)).resolve()
        folder.mkdir(exist_ok=True)
        write_project(formats, folder)
        write_log(formats, names, folder / "whole.log", args.megabytes * 1e6, rng)
        write_log(formats, names, folder / "tenth.log", args.megabytes * 1e5, rng)
        measure(check, folder)
        commands = {
            "grep": ["grep", "-cFf", "literals", "whole.log"],
            "logtidy": [*check, "--log=whole.log"],
            "tenth": [*check, "--log=tenth.log"],
        }
        runs = [{name: measure(command, folder) for name, command in commands.items()}
                for _ in range(args.runs)]

    best = {name: min(run[name] for run in runs) for name in commands}
    print(f"{len(formats)} templates, {args.megabytes:g} MB")
    print(f"grep: {best['grep'][2][-1]} lines matched\n{best['logtidy'][2][0]}")
    for name, (seconds, megabytes, _) in best.items():
        print(f"{name:8} {seconds:6.2f} s {megabytes:6.0f} MB")
    print(f"cpu      {best['logtidy'][0] / max(best['grep'][0], 1e-3):6.2f}")
    print(f"growth   {best['logtidy'][1] / best['tenth'][1]:6.2f}")


if __name__ == "__main__":
    main()
