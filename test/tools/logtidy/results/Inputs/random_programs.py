"""Holds the plugin with an index to the command, on random programs of several files."""

import argparse
import json
import os
import pathlib
import random
import re
import shutil
import subprocess
import sys

FILES = 4
FUNCTIONS = 24
DECLARATIONS = """void syslog(int, const char *, ...), abort(void), fail(void);
extern int verbose, mode, width, count;
extern int (*hook)(int, int), (*table[2])(int, int);
""" + "".join(f"int f{n}(int, int);\n" for n in range(FUNCTIONS))
DEFINITIONS = "int verbose, mode, width, count;\nvoid fail(void) { abort(); }\n"


def statement(rng, number):
    def value():
        return rng.choice(["rows", "fused", "mode", "width", "count", "8"])

    # Mostly downwards, with some recursion.
    below = range(number + 1, FUNCTIONS)
    callee = f"f{rng.choice(below if below and rng.random() < 0.95 else range(FUNCTIONS))}"
    call = f"{callee}({value()}, {value()})"
    text = f"warning: path {number} is unavailable"
    log = rng.choice([f'syslog(4, "{text}");', f'syslog(4, "{text} for %d", {value()});'])
    return rng.choice([
        f"{call};",
        f"{call};",
        f"if ({value()} > 4) {call};",
        f"if (verbose) {call};",
        f"if ({call} < 0) return -1;",
        f"for (int i = 0; i < rows; ++i) {call};",
        f"for (int layer = 0; layer < rows; ++layer) {callee}(layer, fused);",
        f"for (int i = 0; i < rows; ++i) if ({call} < 0) break;",
        rng.choice([f"hook = {callee};", f"table[{number % 2}] = {callee};"]),
        rng.choice(["hook(rows, fused);", "table[rows](rows, fused);"]),
        rng.choice(["++count;", "width = rows;", "mode = fused;"]),
        *[f"if (!{value()}) {{ {log} {rng.choice(['', '', 'return -1;', 'fail();'])} }}"] * 4,
    ])


def write_program(rng):
    texts = [DECLARATIONS] * FILES
    texts[0] += DEFINITIONS
    for number in range(FUNCTIONS):
        body = "".join(f"  {statement(rng, number)}\n" for _ in range(rng.randint(1, 3)))
        head = f"int f{number}(int rows, int fused)"
        texts[rng.randrange(FILES)] += f"{head} {{\n{body}  return 0;\n}}\n"
    texts[-1] += "void forward(int rows) { f0(rows, 1); }\n"
    entries = []
    for number, text in enumerate(texts):
        file = f"u{number}.c"
        pathlib.Path(file).write_text(text)
        entries.append({"directory": os.getcwd(), "file": file, "arguments": ["cc", "-w", file]})
    pathlib.Path("compile_commands.json").write_text(json.dumps(entries))
    return [entry["file"] for entry in entries]


def warnings(*command):
    output = subprocess.run(command, capture_output=True, text=True).stdout
    # Of two paths that are equally good, the hosts may name either.
    pattern = r"(u\d\.c:\d+:\d+): warning: this message (repeats|may repeat).* (\[.*\])"
    return set(re.findall(pattern, output))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=pathlib.Path)
    parser.add_argument("--load", required=True)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=20)
    args = parser.parse_args()
    shutil.rmtree(args.work, ignore_errors=True)
    args.work.mkdir(parents=True)
    os.chdir(args.work)
    pathlib.Path(".clang-tidy").write_text(
        "Checks: -*,logtidy-hot-loop,logtidy-per-layer\n"
        "CheckOptions: {logtidy.Index: index.json, logtidy.Confidence: low}\n"
    )
    total = 0
    for seed in range(args.seed, args.seed + args.count):
        files = write_program(random.Random(seed))
        whole = warnings("logtidy", "check", "--no-cache", "--write-index=index.json")
        apart = warnings("clang-tidy", f"--load={args.load}", *files)
        if whole != apart:
            return f"seed {seed}: only the command {whole - apart}, only the plugin {apart - whole}"
        total += len(whole)
    print(f"{total} findings agree")


sys.exit(main())
