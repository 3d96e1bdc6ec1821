"""Changes a project at random, and compares the cache and the shards with a fresh run.

After each change, a run with the cache must report what one without it does. Shards
from before the change must report that too, or be refused.
"""

import argparse
import collections
import json
import os
import pathlib
import random
import shutil
import subprocess
import sys

FOLDERS = ["src", "first", "second", "copy", "system", "build"]
HEADERS = ["a.h", "b.h", "c.h"]
SOURCES = ["src/one.c", "src/two.c", "src/three.c"]
SEARCH = ["-I.", "-I../first", "-I../current", "-isystem", "../system"]


def header(rng, name):
    stem = name[0]
    loop = "for (int i = 0; i < rows; ++i)" if rng.random() < 0.7 else ""
    return "\n" * rng.randrange(3) + (
        f"#undef WIDE_{stem}\n#define WIDE_{stem} {rng.randrange(2)}\n"
        f"static inline void use_{stem}(int rows, int fused) {{\n"
        f'  {loop} if (!fused) syslog(4, "warning: kernel {stem} is unavailable");\n}}\n'
    )


def source(rng, number):
    names = rng.sample(HEADERS, 2)
    return (
        "".join(f'#include "{name}"\n' for name in names)
        + f'#if WIDE_{names[0][0]} || __has_include("extra.h")\n'
        + f"void forward_{number}(int rows, int fused) {{\n  for (int i = 0; i < rows; ++i)\n"
        + '    if (!fused) syslog(4, "warning: the wide path is unavailable");\n}\n#endif\n'
    )


def create(rng):
    for folder in [*FOLDERS, ".git"]:
        os.mkdir(folder)
    for folder in ["second", "copy", "system"]:
        for name in HEADERS:
            pathlib.Path(folder, name).write_text(header(random.Random(name), name))
    for folder in FOLDERS:  # An empty one would pass for a submodule.
        pathlib.Path(folder, "notes.txt").touch()
    os.symlink("second", "current")
    pathlib.Path(".clang-tidy").write_text("{}")
    pathlib.Path("log.h").write_text("void syslog(int, const char *, ...);\n")
    entries = []
    for number, file in enumerate(SOURCES):
        pathlib.Path(file).write_text(source(rng, number))
        command = ["cc", *SEARCH, "-include", "../log.h", "-c", f"../{file}"]
        entries.append({"directory": ".", "file": f"../{file}", "arguments": command})
    pathlib.Path("build/compile_commands.json").write_text(json.dumps(entries))


def change(rng):
    """Makes one change, and returns its kind and what it was made to."""
    name = rng.choice(HEADERS)
    # A file that is missing from the build folder may only be unbuilt.
    present = [path for f in FOLDERS[:-1] if (path := pathlib.Path(f, name)).exists()]
    other = pathlib.Path(rng.choice(FOLDERS), name)
    kind = rng.choice(["edit", "write", "move", "link", "hard link", "delete", "turn", "probe"])
    if kind == "edit":
        number = rng.randrange(len(SOURCES))
        pathlib.Path(SOURCES[number]).write_text(source(rng, number))
        return kind, SOURCES[number]
    if kind == "turn":
        target = "copy" if os.readlink("current") == "second" else "second"
        os.remove("current")
        os.symlink(target, "current")
        return kind, target
    if kind == "probe":
        extra = pathlib.Path("first/extra.h")
        extra.unlink() if extra.exists() else extra.touch()
        return kind, extra
    if kind == "write" or not present:
        other.unlink(missing_ok=True)
        other.write_text(header(rng, name))
        return "write", other
    chosen = rng.choice(present)
    if kind == "delete" or other.resolve() == chosen.resolve():
        chosen.unlink()
        return "delete", chosen
    other.unlink(missing_ok=True)
    if kind == "move":
        chosen.rename(other)
    elif kind == "link":
        other.symlink_to(chosen.resolve())
    else:
        os.link(chosen.resolve(), other)
    return kind, f"{chosen} to {other}"


def logtidy(*arguments):
    return subprocess.run(["logtidy", *arguments, "-p", "build"], capture_output=True, text=True)


def outcome(*arguments):
    result = logtidy(*arguments, "--format=json")
    return (result.returncode, result.stdout), result.stderr


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=pathlib.Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=30)
    args = parser.parse_args()
    shutil.rmtree(args.work, ignore_errors=True)
    args.work.mkdir(parents=True)
    os.chdir(args.work)
    rng = random.Random(args.seed)
    create(rng)

    seen = collections.Counter()
    for step in range(args.count):
        for part in (1, 2):
            logtidy("check", f"--shard={part}/2", f"--output={part}.json")
        made = change(rng)
        fresh, _ = outcome("check", "--no-cache", "--no-sharing")
        merged, complaint = outcome("merge", "1.json", "2.json")
        cached, summary = outcome("check")
        is_refused = merged == (2, "") and "is out of date" in complaint
        if cached != fresh or not (merged == fresh or is_refused):
            stale = "cache" if cached != fresh else "merge"
            return f"step {step}, {made}: the {stale} is stale\n{complaint}"
        seen["refused" if is_refused else "merged"] += 1
        seen["cached"] += "cached" in summary
        seen["with findings"] += fresh[0] == 1
    print(", ".join(f"{count} {what}" for what, count in sorted(seen.items())))


sys.exit(main())
