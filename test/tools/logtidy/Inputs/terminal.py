"""Runs a command on a terminal, and prints its output with escapes spelled out."""

import os
import pty
import sys

os.environ["TERM"] = "xterm"
child, terminal = pty.fork()
if child == 0:
    os.execvp(sys.argv[1], sys.argv[1:])
with open(terminal, "rb", buffering=0) as stream:
    output = b""
    try:
        while chunk := stream.read(4096):
            output += chunk
    except OSError:  # Linux reports a closed terminal as an error.
        pass
print(output.decode().replace("\033", "ESC").replace("\r", ""))
