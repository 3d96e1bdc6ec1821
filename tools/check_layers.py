#!/usr/bin/env python3
"""Fails on an #include that points upwards, or from one check to another.

The layers are the folders of lib/, checks/ and tools/, in the order in which
their CMakeLists.txt files add them. A folder's own files lie above its subfolders.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from pathlib import Path

SUBDIRECTORY = re.compile(r"^\s*add_subdirectory\(([\w/-]+)\)", re.MULTILINE)
INCLUDE = re.compile(r'\s*#\s*include ["<](.+?)[">]')
AST_HEADER = re.compile(r"clang/(AST|ASTMatchers|Analysis)/|clang-tidy/ClangTidyCheck\.h")
FIRST_WITH_AST = Path("lib/ast")


def layers_in(root: Path, folder: Path) -> Iterator[Path]:
    """The folders that CMake adds below this one, lowest first."""
    for name in SUBDIRECTORY.findall((root / folder / "CMakeLists.txt").read_text()):
        layer = folder / name
        if layer.parts[0] in ("lib", "checks", "tools"):
            yield from layers_in(root, layer)
            yield layer


def find_faults(root: Path) -> Iterator[str]:
    rank = {layer: index for index, layer in enumerate(layers_in(root, Path()))}

    def layer_of(file: Path) -> Path:
        return next(folder for folder in file.parents if folder in rank)

    def objection(file: Path, header: str) -> str | None:
        own = layer_of(file)
        if AST_HEADER.match(header) and rank[own] < rank[FIRST_WITH_AST]:
            return f"{own} lies below Clang's AST"
        for folder in (file.parent, *(layer.parent for layer in rank)):
            if (root / folder / header).is_file():
                other = layer_of((root / folder / header).resolve().relative_to(root))
                if own != other and own.parent == other.parent == Path("checks"):
                    return f"{other} is another check"
                return f"{other} lies above {own}" if rank[other] > rank[own] else None
        return None

    sources = {path for layer in rank for path in (root / layer).rglob("*")}
    for path in sorted(path for path in sources if path.suffix in (".h", ".cpp")):
        file = path.relative_to(root)
        for number, line in enumerate(path.read_text().splitlines(), 1):
            match = INCLUDE.match(line)
            if match and (reason := objection(file, match[1])):
                yield f"{file}:{number}: error: cannot include '{match[1]}': {reason}"


def main() -> int:
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent.parent
    faults = list(find_faults(root.resolve()))
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
