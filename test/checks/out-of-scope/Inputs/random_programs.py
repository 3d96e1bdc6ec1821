"""Compares logtidy-out-of-scope with what random functions really do.

Each function is run on all its inputs, with a marker in place of every unset
value, null pointer, iterator at the end and missing element. A log is at fault if
it ever prints the marker. The check must flag no other log, must flag nearly all
of those, and its safe fixes must leave all other output as it was.
"""

import argparse
import pathlib
import random
import re
import subprocess
import sys

UNSET = "-999"
NUMBERS = "abc"
VARIABLES = "xy"

# How each kind of holder is declared, given a value, emptied, tested and printed.
HOLDERS = {
    "p": ("const int *p = 0;", "p = &store;", "p = 0;", "p", "THROUGH(p, p)"),
    "it": (
        "auto it = table.end();",
        "it = table.begin();",
        "it = table.end();",
        "it != table.end()",
        "THROUGH(it, it != table.end())",
    ),
    "v": ("std::vector<int> v;", "v.push_back(a);", "v.clear();", "!v.empty()", "FIRST(v)"),
}

PRELUDE = """\
#include <stdio.h>
#include <string.h>
#ifdef __cplusplus
#include <vector>
static const std::vector<int> table = {1, 2};
#else
#include <stdbool.h>
#endif
#ifdef MARKER
#define START = MARKER
#define THROUGH(p, ok) ((ok) ? *p : MARKER)
#define FIRST(v) (v.empty() ? MARKER : v.front())
#else
#define START
#define THROUGH(p, ok) *p
#define FIRST(v) v.front()
#endif
static const int store = 5;
static int value(int seed) { return seed * 7 + 1; }
static int fetch(int key, int *out) {
  if (key == 1)
    return 0;
  *out = key;
  return 1;
}
static int copy(int key, int *out) {
  if (key == 2)
    return 0;
  memcpy(out, &key, sizeof key);
  return 1;
}
"""

DRIVER = """\
int main(void) {
  for (unsigned n = 0; n < sizeof all / sizeof *all; ++n)
    for (int i = 0; i < 128; ++i) {
      printf("run %u %d\\n", n, i);
      all[n](i & 3, i >> 2 & 3, i >> 4 & 3, i >> 6);
    }
}
"""


def indented(lines):
    return ["  " + line for line in lines]


class Generator:
    def __init__(self, seed, holders):
        self.holders = holders
        self.variables = [*VARIABLES, *holders]
        self.random = random.Random(seed)
        self.logs = 0
        self.counters = []
        self.in_switch = False

    def pick(self, *choices):
        return self.random.choice(choices)

    def small(self):
        return self.random.randrange(4)

    def condition(self, depth=0):
        number = self.pick(*NUMBERS, *self.counters)
        relation = self.pick("==", "!=", "<", ">", "<=", ">=")
        if depth < 2 and self.random.random() < 0.25:
            left, operator = self.condition(depth + 1), self.pick("&&", "||")
            both = f"({left} {operator} {self.condition(depth + 1)})"
            return self.pick(both, both, "!" + both)
        return self.pick(
            f"{number} {relation} {self.small()}",
            f"{number} {relation} {self.small()}",
            f"{number} {relation} {self.pick(*NUMBERS)}",
            f"{number} + {self.pick(*NUMBERS)} {relation} {self.small() + 1}",
            self.pick(f"({number} & 1)", f"{number} % 2 == 0", f"count {relation} {self.small()}"),
            self.pick("on", "!on"),
            self.pick("flag", "!flag"),
        )

    def log(self, variable=None):
        self.logs += 1
        extra = self.pick("a", "count", "flag")
        variable = variable or self.pick(*self.variables)
        shown = HOLDERS[variable][4] if variable in HOLDERS else variable
        if self.random.random() < 0.15:
            shown = f"{self.condition()} ? {shown} : 0"
        return [f'printf("log {self.logs} %d %d\\n", {shown}, {extra});']

    def assignment(self, variable=None):
        variable = variable or self.pick(*self.variables)
        if variable == "p" and self.random.random() < 0.3:
            return [f"p = {self.condition()} ? &store : 0;"]
        if variable in HOLDERS:
            return [HOLDERS[variable][1]]
        return [f"{variable} = value({self.pick(*NUMBERS)});"]

    def checked_log(self):
        """A log beside a test of its holder, on either side of that."""
        holder = self.pick(*self.holders)
        test = self.pick("{}", "{}", "{}", "!({})").format(HOLDERS[holder][3])
        return self.block(f"if ({test})", self.log(holder))

    def jump(self):
        leaves = ["break;"] * 2 if self.counters or self.in_switch else []
        repeats = ["continue;"] if self.counters else []
        return [self.pick("return;", "goto out;", *leaves, *repeats)]

    def block(self, head, lines):
        if len(lines) == 1 and self.random.random() < 0.3:
            return [head, "  " + lines[0]]
        return [head + " {", *indented(lines), "}"]

    def branch(self, depth):
        lines = self.block(f"if ({self.condition()})", self.statements(depth + 1))
        if self.random.random() < 0.5:
            lines += self.block("else", self.statements(depth + 1))
        return lines

    def loop(self, depth):
        counter = f"i{depth}"
        bound = self.pick(*NUMBERS, 2, 3)
        self.counters.append(counter)
        body = self.statements(depth + 1)
        self.counters.pop()
        if self.random.random() < 0.7:
            return self.block(f"for (int {counter} = 0; {counter} < {bound}; ++{counter})", body)
        again = f"}} while (++{counter} < {bound});"
        return ["{", *indented([f"int {counter} = 0;", "do {", *indented(body), again]), "}"]

    def switch(self, depth):
        outer, self.in_switch = self.in_switch, True
        lines = [f"switch ({self.pick(*NUMBERS)}) {{"]
        labels = ["case 0:", "case 1:", "case 2:", "case 3:", "default:"]
        for label in self.random.sample(labels, self.small() + 1):
            lines += [label, *indented(self.statements(depth + 1))]
            lines += self.pick(["  break;"], ["  break;"], [])
        self.in_switch = outer
        return [*lines, "}"]

    def guarded_pair(self):
        """A definition and a log under conditions that may be correlated."""
        variable, test = self.pick(*self.variables), self.condition()
        definition = self.assignment(variable) + self.pick([], ["flag = 1;"], ["++count;"])
        second = self.pick(test, test, "flag", "count > 0", self.condition())
        first = self.block(f"if ({test})", definition)
        return first + self.block(f"if ({second})", self.log(variable))

    def misplaced_log(self, depth):
        variable = self.pick(*self.variables)
        definition = self.assignment(variable) + self.pick([], self.statements(depth + 2))
        between = self.pick([], [], self.statement(depth + 2))
        return self.block(f"if ({self.condition()})", definition) + between + self.log(variable)

    def statement(self, depth):
        simple = [
            self.assignment,
            self.assignment,
            self.log,
            lambda: [
                self.pick("flag = 1;", "flag = 0;", f"flag = {self.condition()};", "++count;")
            ],
            lambda: [self.pick(f"{self.pick(*NUMBERS)} = {self.small()};", 'printf("other\\n");')],
            lambda: self.block(f"if ({self.condition()})", self.jump()),
            lambda: [
                f"flag = {self.pick('fetch', 'copy')}"
                f"({self.pick(*NUMBERS)}, &{self.pick(*VARIABLES)});"
            ],
            lambda: self.pick([HOLDERS[self.pick(*self.holders)][2]], self.checked_log()),
        ]
        nested = [
            lambda: self.branch(depth),
            lambda: self.branch(depth),
            lambda: self.loop(depth),
            lambda: self.switch(depth),
            self.guarded_pair,
            lambda: self.misplaced_log(depth),
        ]
        return self.pick(*simple, *(nested if depth < 3 else []))()

    def statements(self, depth):
        return [line for _ in range(self.random.randint(1, 3)) for line in self.statement(depth)]

    def function(self, name):
        lines = [
            # The guard makes the driver's inputs all that there are.
            "if (a < 0 || a > 3 || b < 0 || b > 3 || c < 0 || c > 3)",
            "  return;",
            *(["if (table.size() != 2)", "  return;"] if "it" in self.holders else []),
            "int x START, y START;",
            *(HOLDERS[holder][0] for holder in self.holders),
            "int flag = 0, count = 0;",
            *self.pick([], self.misplaced_log(0)),
            *self.statements(0),
            *self.statements(0),
            "out:",
            *self.pick([";"], self.log()),
        ]
        head = f"void {name}(int a, int b, int c, bool on) {{"
        return "\n".join([head, *indented(lines), "}\n"])


def program(seed, functions, holders):
    generator = Generator(seed, holders)
    names = [f"f{n}" for n in range(functions)]
    table = f"static void (*all[])(int, int, int, bool) = {{{', '.join(names)}}};\n"
    return PRELUDE + "".join(map(generator.function, names)) + table + DRIVER


def output_of(source):
    executable = source.with_suffix(".exe")
    compiler = "clang" if source.suffix == ".c" else "clang++"
    subprocess.run([compiler, "-w", f"-DMARKER={UNSET}", source, "-o", executable], check=True)
    return subprocess.check_output([executable], text=True).splitlines()


def logs_at_fault(output):
    return {line.split()[1] for line in output if UNSET in line}


def right_lines(output):
    return [line for line in output if UNSET not in line]


def analyse_and_fix(source, tidy):
    """Returns the logs that are flagged, and those of them that were moved."""
    lines = source.read_text().splitlines()
    command = [*tidy, "--checks=-*,logtidy-out-of-scope", "--fix", source, "--", "-w"]
    report = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    flagged, moved = set(), set()
    finding = r":(\d+):\d+: warning: (.*?)(?=:\d+:\d+: warning: |\Z)"
    for number, notes in re.findall(finding, report, re.S):
        log = re.search(r'"log (\d+)', lines[int(number) - 1])[1]
        flagged.add(log)
        if "FIX-IT applied" in notes:
            moved.add(log)
    return flagged, moved


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--functions", type=int, default=200)
    parser.add_argument("source", type=pathlib.Path, help="the C or C++ file to write")
    parser.add_argument("tidy", nargs=argparse.REMAINDER, help="the clang-tidy command")
    args = parser.parse_args()

    holders = ["p"] if args.source.suffix == ".c" else list(HOLDERS)
    text = program(args.seed, args.functions, holders)
    args.source.with_suffix(".before").write_text(text)
    args.source.write_text(text)
    before = output_of(args.source)
    faulty = logs_at_fault(before)
    flagged, moved = analyse_and_fix(args.source, args.tidy)
    after = output_of(args.source)

    sound = text.count('"log ') - len(faulty)
    found = len(flagged & faulty)
    print(f"found {found} of {len(faulty)} faults; {sound} sound logs; {len(moved)} moves")
    failures = [f"false alarm at log {log}" for log in sorted(flagged - faulty)]
    failures += [f"moving log {log} did not help" for log in sorted(moved & logs_at_fault(after))]
    if found < 0.95 * len(faulty):
        failures.append(f"missed the logs {sorted(faulty - flagged)}")
    if right_lines(before) != right_lines(after):
        failures.append("the fixes changed output that was right")
    if not (faulty and sound and moved):
        failures.append("the functions lack faults, sound logs or fixes")
    return "\n".join(failures) or 0


if __name__ == "__main__":
    sys.exit(main())
