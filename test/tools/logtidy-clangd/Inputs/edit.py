"""Plays a user at logtidy-clangd, and prints what the editor shows at each step.

Usage: edit.py [--SERVER-FLAG]... STEP...

  open FILE         Open a file, which the following steps are about
  fix               Apply the first action of the first finding that has one
  hide              Apply its last action, which adds a NOLINT
  type OLD NEW      Replace text
  undo              Go back to the text that was opened
  save              Write the text to the disk
  shell COMMAND     Run a command, then press a key
"""

import os
import subprocess
import sys
from urllib.parse import unquote, urlparse

from lsp import Document, Server

SEVERITIES = {1: "error", 2: "warning", 3: "information", 4: "hint"}


def place(uri, span):
    path = os.path.relpath(unquote(urlparse(uri).path))
    return f"{path}:{span['start']['line'] + 1}:{span['start']['character'] + 1}"


def show(document):
    for diagnostic in document.diagnostics():
        print(
            f"{place(document.uri, diagnostic['range'])}:",
            f"{SEVERITIES[diagnostic['severity']]}:",
            f"{diagnostic['message']} [{diagnostic.get('code')}]",
        )
        for note in diagnostic.get("relatedInformation", []):
            where = note["location"]
            print(f"{place(where['uri'], where['range'])}: related: {note['message']}")
        for action in document.actions(diagnostic):
            print("preferred action:" if action.get("isPreferred") else "action:", action["title"])
        if "codeDescription" in diagnostic:
            print("link:", diagnostic["codeDescription"]["href"])


def first_action(document, hides):
    return next(
        action
        for diagnostic in document.diagnostics()
        if diagnostic.get("code", "").startswith("logtidy-")
        for action in document.actions(diagnostic)
        if action["title"].startswith("Add NOLINT") == hides
    )


def play(server, words):
    document = opened = None
    while words:
        step = words.pop(0)
        print("==", step, flush=True)
        if step == "open":
            document = Document(server, words.pop(0))
            opened = document.text
        elif step in ("fix", "hide"):
            document.change(document.after(first_action(document, step == "hide")))
        elif step == "type":
            old, new = words.pop(0), words.pop(0)
            assert old in document.text, f"the text lacks '{old}'"
            document.change(document.text.replace(old, new))
        elif step == "undo":
            document.change(opened)
        elif step == "save":
            document.path.write_bytes(document.text.encode())
            continue
        elif step == "shell":
            subprocess.run(words.pop(0), shell=True, check=True)
            document.change(document.text + "\n")
        else:
            sys.exit(f"unknown step '{step}'")
        show(document)


def main():
    words, flags = sys.argv[1:], []
    while words[0].startswith("--"):
        flags.append(words.pop(0))
    with Server(*flags) as server:
        play(server, words)
    print("== end")


main()
