#!/usr/bin/env python3
"""Prints the record of each batch and each rule, by the model-labelled verdicts.

With no argument, it counts the findings as they were at first sight. Given
reports, it counts those instead, and lists the ones that need reading. A report
is what `logtidy check --format=json` wrote in the root of a project, at the
commit of its verdicts, and is named for that project: haproxy.json.

A row whose path is "*" stands for as many false alarms of one cause as its count says.
"""

import argparse
import collections
import csv
import json
import pathlib
import sys


def record_of(rows):
    counts = [(int(row.get("count", 1)), row["verdict"] == "warn") for row in rows]
    return f"{sum(n for n, holds in counts if holds):,} of {sum(n for n, _ in counts):,}"


def print_record(title, rows):
    groups = collections.defaultdict(list)
    for row in rows:
        groups[row[title]].append(row)
    for name, group in groups.items():
        print(f"{title} {name}: {record_of(group)}")


def judge(report, verdicts):
    """The rows of the findings in a report, each under the rule that gives it now."""
    known = {
        (row["path"], int(row["line"])): row
        for row in verdicts
        if row["project"].split("/")[1] == report.stem
    }
    try:
        findings = json.loads(report.read_bytes())["findings"]
    except (OSError, ValueError, KeyError, TypeError) as error:
        sys.exit(f"{report} is no JSON report of logtidy's: {error}")
    for finding in findings:
        row = known.pop((finding["file"], finding["line"]), None)
        if row:
            yield {**row, "rule": finding["rule"]}
        else:
            print(f"unread: {report.stem} {finding['file']}:{finding['line']}")
    for (path, line), row in known.items():
        if row["verdict"] == "warn":
            print(f"lost: {report.stem} {path}:{line}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", nargs="*", type=pathlib.Path)
    parser.add_argument(
        "--verdicts", type=pathlib.Path, default=pathlib.Path(__file__).with_name("verdicts.tsv")
    )
    options = parser.parse_args()
    with options.verdicts.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    if options.reports:
        rows = [row for report in options.reports for row in judge(report, rows)]
    print_record("batch", rows)
    print_record("rule", sorted(rows, key=lambda row: row["rule"]))
    print(f"all: {record_of(rows)}")


if __name__ == "__main__":
    main()
