// Tracing, layout and a program's results are not logs.
// RUN: %outcomes -std=c++17 %app-log
#include <cstdio>

static void printSummary() { LOG_INFO("all is well"); } // silent [printer]
void mix(bool mono, int n) {
  for (int i = 0; i < n; ++i) {
    if (mono) LOG_DEBUG("one channel for both ears"); // silent [tracing]
    if (mono) LOG_DEBUG("stereo is unavailable"); // high [fixed-condition], by wording
    LOG_DEBUG("stereo is unavailable"); // silent [tracing]
    if (mono) std::puts("one channel for both ears"); // low [maybe-output]
    if (mono) std::puts("warning: one channel for both ears"); // high [fixed-condition]
    if (mono) std::fputs("--------\n", stderr); // silent [layout]
    if (mono) LOG_INFO(" ├── one channel for both ears"); // silent [layout]
    printSummary();
  }
}
void greet(bool mono) { if (mono) std::puts("one channel for both ears"); } // silent [program-output]

// Rows of names and values are a table, whatever one of the names says.
void settle(int n, int a, int b, int c, int d) {
  for (int i = 0; i < n; ++i) {
    LOG_WARN("paging disabled: %d", a); // silent [layout]
    LOG_WARN("rows: %d", b); // silent [layout]
    LOG_WARN("columns: %d", c); // silent [layout]
    LOG_WARN("planes: %d", d); // silent [layout]
  }
  for (int i = 0; i < n; ++i) {
    LOG_WARN("paging disabled: %d", a); // high [fixed-condition]
    LOG_WARN("rows: %d", b); // high [fixed-condition]
  }
}

// A line before a read of standard input is a prompt.
void converse(bool interactive, char *line, FILE *script) {
  for (;;) {
    if (interactive) {
      LOG_WARN("the path of a recording is needed"); // silent [layout]
      std::fgets(line, 80, stdin);
    }
    if (!interactive) {
      LOG_WARN("the path of a recording is needed"); // high [fixed-condition]
      std::fgets(line, 80, script);
    }
  }
}
