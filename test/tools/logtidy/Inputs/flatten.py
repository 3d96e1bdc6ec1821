"""Parses JSON from standard input, and prints each value after its path."""

import json
import sys


def flatten(path, value):
    if isinstance(value, dict):
        for key, member in sorted(value.items()):
            flatten(f"{path}.{key}", member)
    elif isinstance(value, list):
        for index, element in enumerate(value):
            flatten(f"{path}.{index}", element)
    else:
        print(path, "=", json.dumps(value))


flatten("", json.loads(sys.stdin.buffer.read().decode("utf-8")))
