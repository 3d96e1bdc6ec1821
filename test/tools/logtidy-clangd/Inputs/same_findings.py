"""Compares clang-tidy, the command and the editor on single-file lit tests.

Each file is parsed with the flags of its own RUN line, and left out if those use a
substitution that no --macro gives. The hosts must agree on the findings and their
notes, and the command and the editor on what each fix does.
"""

import argparse
import json
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import unquote, urlparse

from lsp import Document, Server, splice

RUN_LINE = re.compile(r"RUN: .*%s .*?-- ([^|\n]*)")
TIDY_LINE = re.compile(r"^(.+?):(\d+):\d+: (\w+): (.*?)(?: \[(logtidy-.*)\])?$", re.M)
# The one kind of finding in a single file that docs/editors.md says an editor lacks.
NOT_IN_EDITOR = "is logged but not declared; this log is compiled out"
# The editor has several files in hand at a time.
OPEN_AT_ONCE = 4


def stage(tests, macros):
    """Copies the tests here, and writes their database."""
    entries = []
    for test in tests:
        text = test.read_text(errors="replace")
        run = RUN_LINE.search(text)
        if not run or "REQUIRES:" in text:
            continue
        known = {**macros, "S": str(test.parent)}
        flags = re.sub(r"%([\w-]+)", lambda use: known.get(use[1], use[0]), run[1])
        if "%" in flags or "\\" in flags:
            continue
        copy = Path(f"{test.parent.name}-{test.name}").absolute()
        shutil.copy(test, copy)
        command = ["clang", *(flag for flag in shlex.split(flags) if not flag.startswith("-l"))]
        entries.append(
            {
                "directory": str(Path.cwd()),
                "file": str(copy),
                "arguments": [*command, "-w", "-c", str(copy)],
            }
        )
    Path("compile_commands.json").write_text(json.dumps(entries))
    return [Path(entry["file"]) for entry in entries]


def remark(path, line, message):
    """clangd capitalises a message, and says whether it has a fix."""
    message = re.sub(r" \(fix(es)? available\)$", "", message)
    return Path(path).name, int(line), message[0].lower() + message[1:]


def without_includes(text):
    """The command adds a file's include with one of its fixes, the editor with each."""
    return re.sub(r"^#include <(logtidy/once\.h|(std)?atomic(\.h)?)>\r?\n", "", text, flags=re.M)


def from_tidy(load, path):
    output = subprocess.run(
        ["clang-tidy", f"--load={load}", "-p", ".", path], capture_output=True, text=True
    ).stdout
    findings, current = [], None
    for file, line, level, message, check in TIDY_LINE.findall(output):
        if level == "note" and current:
            current.append(remark(file, line, message))
        elif level != "note":
            current = [check, remark(file, line, message)] if check else None
            findings += [current] if current else []
    return findings


def from_command(path):
    """The findings, and the text after each fix. None if the file does not compile."""
    output = subprocess.run(
        ["logtidy", "check", "-p", ".", "--no-cache", "--format=json", path], capture_output=True
    ).stdout
    report = json.loads(output)
    if report["errors"]:
        return None
    findings, fixed = [], []
    for finding in report["findings"]:
        parts = [finding, *finding["notes"]]
        findings.append(
            [finding["check"], *(remark(p["file"], p["line"], p["message"]) for p in parts)]
        )
        for part in parts:
            edits = [
                (edit["offset"], edit["offset"] + edit["length"], edit["text"].encode())
                for edit in part["fix"]
            ]
            if edits:
                fixed.append(without_includes(splice(path.read_bytes(), edits).decode()))
    return findings, fixed


def from_editor(document):
    findings, fixed = [], []
    for diagnostic in document.diagnostics():
        if not diagnostic.get("code", "").startswith("logtidy-"):
            continue
        line = diagnostic["range"]["start"]["line"] + 1
        finding = [diagnostic["code"], remark(document.path, line, diagnostic["message"])]
        for note in diagnostic["relatedInformation"]:
            where = note["location"]
            file = unquote(urlparse(where["uri"]).path)
            finding.append(remark(file, where["range"]["start"]["line"] + 1, note["message"]))
        for action in document.actions(diagnostic):
            if not action["title"].startswith("Add NOLINT"):
                fixed.append(without_includes(document.after(action)))
        findings.append(finding)
    return findings, fixed


def differs(what, expected, actual):
    for name, ours, theirs in (("missing", expected, actual), ("extra", actual, expected)):
        for item in ours:
            if item not in theirs:
                print(f"{what}: {name}: {item}")
    return sorted(expected) != sorted(actual)


def compare(document, tidy, command):
    """Returns the numbers of findings, fixes and differences."""
    name = document.path.name
    editor, fixed = from_editor(document)
    visible = [finding for finding in tidy if NOT_IN_EDITOR not in finding[1][2]]
    wrong = differs(f"{name} in the editor", visible, editor)
    if command:
        wrong += differs(f"{name} in the command", tidy, command[0])
        wrong += differs(f"{name} fixed in the editor", command[1], fixed)
    document.tell("didClose")
    return len(tidy), len(fixed), wrong


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--load", required=True)
    parser.add_argument("--macro", action="append", default=[], metavar="NAME=TEXT")
    parser.add_argument("folders", nargs="+", type=Path)
    options = parser.parse_args()

    Path(".clang-tidy").write_text("Checks: '-*,logtidy-*'\n")
    files = stage(
        sorted(
            test.resolve()
            for folder in options.folders
            for test in folder.iterdir()
            if test.suffix in (".c", ".cpp", ".cu")
        ),
        dict(macro.split("=", 1) for macro in options.macro),
    )
    counts = []
    with Server() as server, ThreadPoolExecutor(2) as pool:
        others = pool.map(lambda file: (from_tidy(options.load, file), from_command(file)), files)
        for first in range(0, len(files), OPEN_AT_ONCE):
            documents = [Document(server, file) for file in files[first:][:OPEN_AT_ONCE]]
            counts += [compare(document, *next(others)) for document in documents]
    findings, fixes, wrong = map(sum, zip(*counts))
    print(f"{len(files)} files, {findings} findings, {fixes} fixes, {wrong} differences")
    sys.exit(wrong > 0)


main()
