"""Lists the sources under the working directory in compile_commands.json.

Arguments are added to every command.
"""

import json
import sys
from pathlib import Path

COMPILERS = {".c": ["cc", "-std=c11"], ".cpp": ["c++", "-std=c++17"]}

entries = [
    {
        "directory": str(Path.cwd()),
        "file": str(source),
        "arguments": [*COMPILERS[source.suffix], *sys.argv[1:], "-c", str(source)],
    }
    for source in sorted(Path().rglob("*"))
    if source.suffix in COMPILERS
]
Path("compile_commands.json").write_text(json.dumps(entries, indent=1))
