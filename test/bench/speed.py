#!/usr/bin/env python3
"""Measures logtidy on any compile database, as ratios to Clang in the same run.

Every tool gets the same files and flags. Nothing is written to the project.
docs/speed.md describes the measures.
"""

import argparse
import concurrent.futures
import functools
import json
import os
import pathlib
import re
import subprocess
import sys
import tempfile
import time
import typing

TRIVIAL_CHECK = "-*,misc-unused-alias-decls"
ALL_CHECKS = "-*,logtidy-*"


class Cost(typing.NamedTuple):
    """What a process and its descendants took. The peak is that of the largest."""

    status: int
    cpu: float
    wall: float
    peak_mib: float


def run(command, directory=None, log=subprocess.DEVNULL):
    start = time.monotonic()
    process = subprocess.Popen(command, cwd=directory, stdout=subprocess.DEVNULL, stderr=log)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    cpu = usage.ru_utime + usage.ru_stime
    return Cost(process.returncode, cpu, time.monotonic() - start, usage.ru_maxrss / 1024)


def show(measure, ours, theirs, unit, peer):
    ratio = f"{ours / theirs:.4f}"
    print(f"{measure:8}{ratio:>8}  {ours:.2f} {unit} against {theirs:.2f} for {peer}", flush=True)


class Bench:
    """The chosen files, in a scratch database of Clang commands."""

    def __init__(self, options, scratch):
        self.build, self.jobs, self.scratch = options.build.resolve(), options.jobs, scratch
        translator = [self.build / "bin/clang_commands", options.database]
        result = subprocess.run(translator, stdout=subprocess.PIPE)
        if result.returncode:
            sys.exit(result.returncode)
        project = json.loads(result.stdout)
        self.tools = pathlib.Path(project["tools"])
        headers = scratch / "headers"
        headers.mkdir()
        for path, text in project["headers"].items():
            (headers / pathlib.Path(path).name).write_text(text)

        # clang-tidy runs every command of a file, so each file keeps its first.
        by_file = {entry["file"]: entry for entry in reversed(project["entries"])}
        files = sorted(file for file in by_file if re.search(options.match, file))
        if not files:
            sys.exit(f"no file matches '{options.match}'")
        count = min(options.sample or len(files), len(files))
        self.entries = [by_file[files[i * len(files) // count]] for i in range(count)]
        for entry in self.entries:
            flags = [w.replace(project["folder"], str(headers)) for w in entry["arguments"][1:]]
            entry["arguments"] = [str(self.tools / "clang"), *flags]
        self.write_database(self.entries)
        (scratch / "empty.yaml").write_text("{}")

    def write_database(self, entries):
        (self.scratch / "compile_commands.json").write_text(json.dumps(entries))

    def for_each_file(self, task):
        with concurrent.futures.ThreadPoolExecutor(self.jobs) as pool:
            return list(pool.map(task, self.entries))

    def check(self, report, *flags, jobs=None):
        command = [self.build / "bin/logtidy", "check", "-p", self.scratch, *flags]
        command += [f"--checks={ALL_CHECKS}", f"--config-file={self.scratch}/empty.yaml"]
        command += [f"-j{jobs or self.jobs}", "--timeout=0", "--format=json"]
        with tempfile.TemporaryFile("w+") as log:
            cost = run([*command, f"--output={self.scratch / report}"], log=log)
            if cost.status not in (0, 1):
                log.seek(0)
                sys.exit(log.read())
        return cost

    def tidy(self, entry, checks):
        command = [self.tools / "clang-tidy", "-p", self.scratch, "--config={}"]
        command += [f"--checks={checks}", entry["file"]]
        if checks == ALL_CHECKS:
            command.append(f"--load={self.build}/lib/liblogtidy.so")
        return run(command)

    @functools.cached_property
    def clang(self):
        """The cost of each file's syntax-only parse. Files that fail it are dropped."""
        costs = self.for_each_file(lambda entry: run(entry["arguments"], entry["directory"]))
        for entry, cost in zip(self.entries, costs):
            if cost.status:
                print(f"left out, as Clang rejects it: {entry['file']}", file=sys.stderr)
        self.entries = [entry for entry, cost in zip(self.entries, costs) if not cost.status]
        if not self.entries:
            sys.exit("no file is left")
        self.write_database(self.entries)
        return [cost for cost in costs if not cost.status]

    @functools.cached_property
    def cold(self):
        """The run that fills the cache."""
        return self.check("cold.json")

    def compare(self, report):
        reference, other = (self.scratch / name for name in ("cold.json", report))
        if reference.read_bytes() != other.read_bytes():
            sys.exit(f"the findings of the run '{other.stem}' differ from the cold run's")

    def show_share_of_clang(self, measure, cost):
        show(measure, cost.cpu, sum(cost.cpu for cost in self.clang), "CPU s", "Clang")


def measure_cold(bench):
    bench.show_share_of_clang("cold", bench.cold)


def measure_full(bench):
    cost = bench.check("full.json", "--no-cache", "--no-sharing")
    bench.compare("full.json")
    bench.show_share_of_clang("full", cost)


def measure_warm(bench):
    cost = bench.check("warm.json")
    bench.compare("warm.json")
    bench.show_share_of_clang("warm", cost)


def measure_changed(bench):
    # A new macro outdates the result as an edit would, and leaves the source alone.
    by_cost = sorted(zip(bench.clang, bench.entries), key=lambda pair: pair[0].cpu)
    clang, median = by_cost[len(by_cost) // 2]
    changed = {**median, "arguments": [*median["arguments"], "-DLOGTIDY_BENCHMARK"]}
    bench.write_database([changed if entry is median else entry for entry in bench.entries])
    cost = bench.check("changed.json")
    bench.write_database(bench.entries)
    bench.compare("changed.json")
    show("changed", cost.cpu, clang.cpu, "CPU s", "Clang on that file")


def measure_memory(bench):
    largest = max(cost.peak_mib for cost in bench.clang)
    show("memory", bench.cold.peak_mib, largest, "MiB", "Clang")


def measure_jobs(bench):
    one, two = (bench.check("jobs.json", "--no-cache", jobs=jobs).wall for jobs in (1, 2))
    show("jobs", one, two, "s for one job", "two")


def measure_plugin(bench):
    # Back to back, so that both meet the same load.
    def both(entry):
        return bench.tidy(entry, ALL_CHECKS), bench.tidy(entry, TRIVIAL_CHECK)

    pairs = []
    for entry, (ours, trivial) in zip(bench.entries, bench.for_each_file(both)):
        if trivial.status:
            print(f"left out, as clang-tidy rejects it: {entry['file']}", file=sys.stderr)
        elif ours.status:
            sys.exit(f"the plugin fails on {entry['file']}")
        else:
            pairs.append((ours.cpu, trivial.cpu))
    if not pairs:
        sys.exit("no file is left")
    show("plugin", *map(sum, zip(*pairs)), "CPU s", "one trivial check")


AGAINST_CLANG = {
    "cold": measure_cold,
    "warm": measure_warm,
    "changed": measure_changed,
    "memory": measure_memory,
    "full": measure_full,
}
MEASURES = {**AGAINST_CLANG, "jobs": measure_jobs, "plugin": measure_plugin}


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", help="compile_commands.json, or its folder")
    parser.add_argument(
        "--build",
        type=pathlib.Path,
        default=pathlib.Path(__file__).parents[2] / "build",
        help="a Release build of logtidy",
    )
    parser.add_argument("--measure", nargs="+", choices=MEASURES, default=list(MEASURES))
    parser.add_argument("--match", default="", metavar="REGEX", help="keep these files only")
    parser.add_argument("--sample", type=int, metavar="N", help="keep N evenly spaced files")
    parser.add_argument("-j", "--jobs", type=int, default=1, help="files at once, for CPU times")
    options = parser.parse_args()
    if options.jobs < 1 or (options.sample is not None and options.sample < 1):
        parser.error("--jobs and --sample take a positive number")
    if not (options.build / "bin/clang_commands").exists():
        parser.error(f"build logtidy, with its tests, in {options.build} or name it with --build")
    return options


def main():
    options = parse_options()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options, pathlib.Path(scratch))
        if AGAINST_CLANG.keys() & options.measure:
            # These settle the list of files, and then fill the cache.
            bench.clang, bench.cold
        print(f"{len(bench.entries)} files", flush=True)
        for name, measure in MEASURES.items():
            if name in options.measure:
                measure(bench)


if __name__ == "__main__":
    main()
