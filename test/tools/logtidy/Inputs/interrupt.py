"""Usage: interrupt.py SIGNAL PIPE COMMAND...

Signals the command alone once its child is reading the named pipe, and tells
how it ended and whether any process outlived it.
"""

import os
import signal
import subprocess
import sys

name, pipe, *command = sys.argv[1:]
process = subprocess.Popen(command, start_new_session=True)
with open(pipe, "w"):  # This waits for a reader.
    process.send_signal(signal.Signals[name])
    print("ended by", signal.Signals(-process.wait(timeout=60)).name)
    try:
        os.killpg(process.pid, signal.SIGKILL)
        print("a child was left")
    except ProcessLookupError:
        print("no child was left")
