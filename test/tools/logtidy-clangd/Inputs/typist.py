"""Shows logtidy-clangd half-typed code, and then the whole of it again.

Usage: typist.py SEED EDITS FILE...
"""

import random
import sys

from lsp import Document, Server


def half_typed(text, chance):
    """The text without a stretch, which is mostly short."""
    start = chance.randrange(len(text))
    return text[:start] + text[start + chance.choice([1, 1, 3, 10, 40, 400, len(text)]):]


def main():
    chance = random.Random(int(sys.argv[1]))
    with Server() as server:
        for file in sys.argv[3:]:
            document = Document(server, file)
            whole, before = document.text, document.diagnostics()
            for _ in range(int(sys.argv[2])):
                document.change(half_typed(whole, chance))
                # If the server dies, this is what killed it.
                document.path.with_name("last-edit.txt").write_text(document.text)
                for diagnostic in document.diagnostics():
                    if diagnostic.get("code", "").startswith("logtidy-"):
                        for action in document.actions(diagnostic):
                            document.after(action)
            document.change(whole)
            assert document.diagnostics() == before, f"the findings in {file} changed"
            print(f"{file}: {len(before)} findings")
            document.tell("didClose")


main()
