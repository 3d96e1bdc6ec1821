"""Lists logtidy's actions in Bazel's JSON execution log, each with what ran it."""

import json
import sys

with open(sys.argv[1], encoding="utf-8") as log:
    text = log.read().lstrip()

lines = []
while text:
    action, end = json.JSONDecoder().raw_decode(text)
    text = text[end:].lstrip()
    # Bazel falls back from linux-sandbox to processwrapper-sandbox in some containers.
    runner = "sandbox" if action["runner"].endswith("-sandbox") else action["runner"]
    if action["mnemonic"] == "LogtidySummarise":
        source = action["commandArgs"][2].split("/bin/")[-1]
        lines.append(f"{runner}: parse {source}")
    elif action["mnemonic"] == "LogtidyMerge":
        lines.append(f"{runner}: merge {action['targetLabel'].lstrip('@')}")
for line in sorted(lines):
    print(line)
