"""Times logtidy-clangd against stock clangd, from an edit to its diagnostics.

The two take turns on each file. Times are the servers' CPU time, so that other
work on the machine counts for little.
"""

import argparse
import os
import statistics
import sys
from pathlib import Path

EDITOR_TESTS = Path(__file__).resolve().parents[1] / "tools" / "logtidy-clangd" / "Inputs"
sys.path.insert(0, str(EDITOR_TESTS))
from lsp import Document, Server  # noqa: E402

EDITS = 10


def cpu_seconds(server):
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def measure(program, build, file):
    """The seconds to open the file, and for each edit."""
    # With no worker threads, nothing runs on after the diagnostics.
    with Server(f"--compile-commands-dir={build}", "--sync", program=program) as server:
        document = Document(server, file)
        document.diagnostics()
        opened = cpu_seconds(server)
        for _ in range(EDITS):
            document.change(document.text + "\n")
            document.diagnostics()
        return opened, (cpu_seconds(server) - opened) / EDITS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stock", default="clangd-22")
    parser.add_argument("--ours", default="build/bin/logtidy-clangd")
    parser.add_argument("-p", dest="build", required=True, type=Path)
    parser.add_argument("files", nargs="+", type=Path)
    options = parser.parse_args()
    os.environ["XDG_CONFIG_HOME"] = str(EDITOR_TESTS / "config")

    ratios = []
    for file in options.files:
        stock, ours = (
            measure(program, options.build.resolve(), file)
            for program in (options.stock, options.ours)
        )
        ratios.append((ours[0] / stock[0], ours[1] / stock[1]))
        print(
            f"{file.name}: open {stock[0]:.2f} s -> {ours[0]:.2f} s,",
            f"edit {stock[1] * 1000:.0f} ms -> {ours[1] * 1000:.0f} ms",
        )
    opening, editing = map(statistics.median, zip(*ratios))
    print(f"median ratio: open {opening:.2f}, edit {editing:.2f}")


main()
