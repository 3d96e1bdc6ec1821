"""Times logtidy-clangd against stock clangd, from an edit to its diagnostics.

The two take turns on each edit. Times are the servers' CPU time, so that other
work on the machine counts for little, and for both alike.
"""

import argparse
import contextlib
import json
import os
import random
import statistics
import sys
from pathlib import Path

EDITOR_TESTS = Path(__file__).resolve().parents[1] / "tools" / "logtidy-clangd" / "Inputs"
sys.path.insert(0, str(EDITOR_TESTS))
from lsp import Document, Server  # noqa: E402

EDITS = 30


def cpu_seconds(server):
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def measure(programs, build, file):
    """For each program, the seconds to open the file, and those for one edit."""
    with contextlib.ExitStack() as stack:
        # With no worker threads, nothing runs on after the diagnostics.
        flags = (f"--compile-commands-dir={build}", "--sync")
        servers = [stack.enter_context(Server(*flags, program=name)) for name in programs]
        documents = []
        for server in servers:
            documents.append(Document(server, file))
            documents[-1].diagnostics()
        opened = [cpu_seconds(server) for server in servers]
        for _ in range(EDITS):
            for document in documents:
                document.change(document.text + "\n")
                document.diagnostics()
        return [
            (before, (cpu_seconds(server) - before) / EDITS)
            for server, before in zip(servers, opened)
        ]


def sample(build, count):
    entries = json.loads((build / "compile_commands.json").read_bytes())
    files = sorted({Path(entry["directory"], entry["file"]) for entry in entries})
    return random.Random(1).sample(files, min(count, len(files)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stock", default="clangd-22")
    parser.add_argument("--ours", default="build/bin/logtidy-clangd")
    parser.add_argument("-p", dest="build", required=True, type=Path)
    parser.add_argument("--sample", type=int, default=10, help="how many files, if none is named")
    parser.add_argument("files", nargs="*", type=Path)
    options = parser.parse_args()
    os.environ["XDG_CONFIG_HOME"] = str(EDITOR_TESTS / "config")

    ratios = []
    for file in options.files or sample(options.build, options.sample):
        stock, ours = measure((options.stock, options.ours), options.build.resolve(), file)
        ratios.append((ours[0] / stock[0], ours[1] / stock[1]))
        print(
            f"{file.name}: open {stock[0]:.2f} s -> {ours[0]:.2f} s,",
            f"edit {stock[1] * 1000:.0f} ms -> {ours[1] * 1000:.0f} ms",
        )
    opening, editing = map(statistics.median, zip(*ratios))
    worst = max(edit for _, edit in ratios)
    print(f"median ratio: open {opening:.2f}, edit {editing:.2f}; worst edit {worst:.2f}")


main()
