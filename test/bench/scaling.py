#!/usr/bin/env python3
"""Measures how the plugin's time grows with the size of generated code.

For each shape it prints the CPU seconds that the checks add to clang-tidy running
one trivial check, at two sizes, and that as a share of the trivial run.
"""

import argparse
import pathlib
import resource
import subprocess
import tempfile

HEAD = 'extern "C" int printf(const char *, ...);\nbool test(int);\nvoid work(int);\n'
LOG = 'printf("fusion is unavailable\\n");'


def in_loop(code):
    return f"void run(int n, int k) {{\nfor (int i = 0; i < n; ++i) {{\n{code}}}\n}}\n"


def call_chain(size):
    links = "".join(f"void f{i + 1}(int k) {{ f{i}(k); }}\n" for i in range(size))
    return f"void f0(int k) {{ if (test(k)) {LOG} }}\n{links}" + in_loop(f"f{size}(k);\n")


def else_if(size):
    # Clang itself overflows its stack on a much longer chain.
    arms = "".join(f"if (k == {j}) work({j}); else\n" for j in range(min(size, 1000)))
    return in_loop((arms + "work(0);\n") * (size // 1000) + arms + LOG)


def nesting(size):
    depth = 250
    block = "if (test(k)) { work(k);\n" * depth + "%s" + "}" * depth + "\n"
    return in_loop(block % "" * (size // depth) + block % LOG)


def expression(size):
    total = "work(k" + "\n+ k" * 1000 + ");\n"
    return in_loop(total * (size // 1000) + f"if (k) {LOG}\n")


def statements(size):
    steps = "".join(f'work(k += {j}); printf("step %d\\n", i);\n' for j in range(size))
    return in_loop(f"{steps}if (n) {LOG}\n")


def early_exits(size):
    return in_loop("".join(f"if (test({j})) continue;\n" for j in range(size)) + LOG)


def findings(size):
    return "".join(in_loop(f"if (k) {LOG}\n").replace("run", f"run{j}") for j in range(size // 5))


SHAPES = {
    shape.__name__.replace("_", "-"): shape
    for shape in (call_chain, else_if, nesting, expression, statements, early_exits, findings)
}


def cpu_seconds(command):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(args, source):
    tidy = [args.clang_tidy, f"--load={args.plugin}", "--config={}", source]
    flags = ["--", "-fbracket-depth=4096"]
    trivial = cpu_seconds([*tidy, "--checks=-*,misc-unused-alias-decls", *flags])
    full = cpu_seconds([*tidy, "--checks=-*,misc-unused-alias-decls,logtidy-*", *flags])
    return full - trivial, trivial


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plugin", default="build/lib/liblogtidy.so")
    parser.add_argument("--clang-tidy", default="clang-tidy-22")
    parser.add_argument("--lines", type=int, nargs="+", default=[25000, 100000])
    parser.add_argument("--write", nargs=2, metavar=("SHAPE", "LINES"), help="only print a file")
    args = parser.parse_args()
    if args.write:
        print(HEAD + SHAPES[args.write[0]](int(args.write[1])))
        return
    with tempfile.TemporaryDirectory() as work:
        source = pathlib.Path(work, "generated.cpp")
        for name, shape in SHAPES.items():
            for size in args.lines:
                source.write_text(HEAD + shape(size))
                added, trivial = measure(args, source)
                print(f"{name:12} {size:7} lines: {added:6.2f} s, ratio {added / trivial:5.2f}")


if __name__ == "__main__":
    main()
