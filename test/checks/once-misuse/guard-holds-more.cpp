// A guard is made static, or replaced, only if it holds nothing but its log and
// its flag, in any build.
// RUN: %tidy --checks=-*,logtidy-once-misuse %s -- %runtime | FileCheck %s --implicit-check-not='{{^[^|]*(check the fix first|no fix is offered)}}'
// RUN: %fix-and-run --gains=2 %s %t -- %runtime
#include <stdio.h>
#include <stdlib.h>

static int misses;
static void cache_flush() { ++misses; }
struct Mark { Mark() { ++misses; } };
static bool checked(int width) { if (width < 8) exit(3); return width % 128; }
static bool unaligned(int width) { return width % 128; }

void forward() {
  bool warned = false;
  if (!warned) { warned = true; puts("fusion is unavailable"); cache_flush(); }
  // CHECK: :[[@LINE-1]]:33: note: no fix is offered: a static flag would hold back more than repeats of one line
}
void backward() {
  bool warned = false;
  if (!warned) { Mark mark; warned = true; puts("tiling is unavailable"); }
  // CHECK: :[[@LINE-1]]:44: note: no fix is offered: a static flag would hold back more than repeats of one line
}
void decode_step() {
  bool warned = false;
  if (!warned) { warned = true; puts("paging is unavailable");
  // CHECK: :[[@LINE-1]]:33: note: no fix is offered: a static flag would hold back more than repeats of one line
#ifdef WITH_STATS
    ++misses;
#endif
  }
}
void graph_compute(int width) {
  bool warned = false;
  if (!warned && checked(width)) { warned = true; puts("packing is unavailable"); }
  // CHECK: :[[@LINE-1]]:51: note: check the fix first: the guard's condition may have a side effect
}
void onExecute(int width) {
  bool warned = false;
  if (!warned && unaligned(width)) { warned = true; puts("sharing is unavailable"); }
  // CHECK: :[[@LINE-1]]:53: warning:
}

struct Joint { const char *name; };
static void fail_if_strict() { if (misses > 99) exit(3); }
#define DISCARD(x) ((void)0)
#define VANISH(x)
template <class F> void warn_once(bool &done, F print) { ++misses; if (!done) { done = true; print(); } }

void stops(Joint j) {
  static bool warned;
  if (!warned) { warned = true; printf("%s has no encoder\n", j.name); fail_if_strict(); }
  // CHECK: :[[@LINE-1]]:33: note: no fix is offered: the guard holds more than this log
}
void discards(Joint j) {
  static bool warned;
  if (!warned) { warned = true; DISCARD(++misses); printf("%s has no brake\n", j.name); }
  // CHECK: :[[@LINE-1]]:52: note: no fix is offered: the guard holds more than this log
}
void vanishes(Joint j) {
  static bool warned;
  if (!warned) { warned = true; VANISH(++misses); printf("%s has no motor\n", j.name); }
  // CHECK: :[[@LINE-1]]:51: note: no fix is offered: the guard holds more than this log
}
void ownHelper(Joint j) {
  static bool done;
  warn_once(done, [&] { printf("%s has no limit\n", j.name); });
  // CHECK: :[[@LINE-1]]:25: note: no fix is offered: the guard holds more than this log
}
void straySemicolon(Joint j) {
  static bool warned;
  if (!warned) { warned = true; printf("%s has no sensor\n", j.name);; }
  // CHECK: :[[@LINE-1]]:33: warning:
}

// A key outlives a log that another build compiles out.
#ifndef NDEBUG
#define LOG_WARN(...) printf(__VA_ARGS__)
#endif
struct Op {
  const char *name;
#ifndef NDEBUG
  const char *debug_name;
#endif
  void oneBuild() {
    static bool warned;
    if (!warned) { warned = true; LOG_WARN("%s has no kernel\n", debug_name); }
    // CHECK: :[[@LINE-1]]:35: note: check the fix first: the guard uses 'debug_name'
  }
  void everyBuild() {
    static bool warned;
    if (!warned) { warned = true; LOG_WARN("%s has no gradient\n", name); }
    // CHECK: :[[@LINE-1]]:35: warning:
  }
};

static void visit(const char *name, int width) {
  forward(), backward(), decode_step(), graph_compute(width), onExecute(width);
  stops({name}), discards({name}), vanishes({name}), ownHelper({name}), straySemicolon({name});
  Op op{name, name};
  op.oneBuild(), op.everyBuild();
}
int main(int count, char **) {
  visit("knee", 95 + count);
  visit("hip", 79 + count);
  printf("%d misses\n", misses);
}
