// A store through a capture or an iterator reaches the caller, and a template's level
// test cannot be written out for one instantiation.
// RUN: %tidy %repeats %s -- -std=c++17 %runtime | FileCheck %s --implicit-check-not='{{^[^|]*note: (check|no fix)}}'
#include <cstdio>
#include <vector>

extern int log_level;
#define LOG_AT(level, ...) do { if ((level) <= log_level) fprintf(stderr, __VA_ARGS__); } while (0)
static int lanes(std::vector<int>::iterator uses) { *uses += 1; return 8; }
static void warn_flushes(const char *m) { fprintf(stderr, "%s\n", m); fflush(nullptr); }

template <int Level> struct Layer {
  bool slow;
  std::vector<int>::iterator uses;
  void forward() {
    if (slow) LOG_AT(Level, "fusion is unavailable\n");
    // CHECK: :[[@LINE-1]]:15: note: check the fix first: the level cannot be tested here
    if (slow) LOG_AT(2, "tiling is unavailable\n");
    // CHECK: :[[@LINE-1]]:15: warning:
    if (slow) fprintf(stderr, "%d lanes are unavailable\n", lanes(uses));
    // CHECK: :[[@LINE-1]]:15: note: no fix is offered: 'lanes(uses)' has a side effect
    if (slow) warn_flushes("paging is unavailable");
    // CHECK: :[[@LINE-1]]:15: note: check the fix first: 'warn_flushes' may flush a file
  }
};
template struct Layer<1>;
template struct Layer<2>;
