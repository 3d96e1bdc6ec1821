// The caller decides whether a log's repetition goes on.
// RUN: %tidy %repeats %s -- -std=c++17 | %filecheck %s
#include <cstdio>
#include <cstdlib>

bool odd();
void fast(), plain(), release();
#define WARN() std::fputs("this layout is unsupported\n", stderr)
#define TRY(call) do { if ((call) != 0) return -1; } while (0)

static bool fallsBack() {
  if (odd()) {
    WARN();
    // CHECK: :[[@LINE-1]]:5: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
    return false;
  }
  return true;
}
static bool fails() {
  if (odd()) {
    WARN();
    return false;
  }
  return true;
}
bool predicates(int n) {
  for (int i = 0; i < n; ++i) {
    fallsBack() ? fast() : plain();
    const bool ok = fails();
    if (!ok)
      return false;
  }
  return true;
}

static int presetFailure() {
  int ret = -1;
  if (odd())
    ret = 0;
  else
    WARN();
  return ret;
}
static int droppedStatus() {
  int ret = -1;
  if (odd())
    ret = 0;
  else
    WARN();
    // CHECK: :[[@LINE-1]]:5: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
  return 0;
}
static int passesItOn() { return presetFailure(); }
int statuses(int n) {
  for (int i = 0; i < n; ++i) {
    TRY(passesItOn());
    TRY(droppedStatus());
  }
  return 0;
}

enum class Status { Ok, InvalidLayout };
static Status byEnumerator() {
  if (odd()) {
    WARN();
    return Status::InvalidLayout;
  }
  return Status::Ok;
}
static void byOutParameter(int *error) {
  if (odd()) {
    WARN();
    *error = 1;
  }
}
static void handler() {
  if (odd()) {
    WARN();
    // CHECK: :[[@LINE-1]]:5: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
    return;
  }
  fast();
}
void otherChannels(int n) {
  int error = 0;
  for (int i = 0; i < n; ++i) {
    if (byEnumerator() != Status::Ok)
      break;
    byOutParameter(&error);
    if (error)
      break;
    handler();
  }
}

enum Error { Success, OutOfMemory };
Error getLastError();
static void beforeCheck() {
  if (odd()) WARN();
  // CHECK: :[[@LINE-1]]:14: warning: this message repeats for every layer; log it once [logtidy-per-layer]
}
void forward() {
  beforeCheck();
  if (getLastError() != Success) std::abort();
}

static void leave() { std::exit(1); }
static void giveUp() { leave(); }
void exits(int n) {
  bool running = true;
  for (int i = 0; running && i < n; ++i) {
    if (odd()) { WARN(); giveUp(); }
    if (odd()) { WARN(); release(); throw 1; }
    if (odd()) { running = false; WARN(); }
  }
  for (int i = 0; i < n; ++i) {
    for (int j = 0; j < n; ++j) {
      if (odd()) { WARN(); break; }
      // CHECK: :[[@LINE-1]]:20: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
      if (odd()) { WARN(); goto out; }
    }
    if (odd()) { WARN(); release(); }
    // CHECK: :[[@LINE-1]]:18: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
  }
out:;
}

static bool parseRecord() {
  if (odd()) {
    std::fputs("error: the header is too short\n", stderr);
    return false;
  }
  return true;
}
static int ignoredFailure(int size) {
  if (size > 1000) {
    std::fputs("the weights are too large\n", stderr);
    // CHECK: :[[@LINE-1]]:5: warning: this message repeats on every pass of a loop; it reports an error, and the code carries on [logtidy-hot-loop]
    return -1;
  }
  return 0;
}
static int farBelow() {
  if (odd()) { WARN(); return -1; }
  return 0;
}
static int inBetween() { return farBelow(); }
struct Stage { virtual int run() = 0; };
struct SomeStage : Stage {
  int run() override {
    if (odd()) { std::fputs("error: this layout is unsupported\n", stderr); return -1; }
    if (odd()) { WARN(); return -1; }
    // CHECK: :[[@LINE-1]]:18: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
    return 0;
  }
};
void stages(Stage &stage, int n) {
  for (int i = 0; i < n; ++i)
    if (stage.run() != 0)
      plain();
}

struct Op { virtual int run() = 0; };
struct SomeOp : Op {
  int run() override {
    if (odd()) { WARN(); return -1; }
    return 0;
  }
};
void ignoring(Op &op, int n) {
  for (int i = 0; i < n; ++i) {
    if (!parseRecord())
      continue;
    ignoredFailure(n);
    op.run();
    inBetween();
  }
}

// With no caller in sight, an entry point's failure ends the run.
struct Layer {
  int forward() {
    if (odd()) { WARN(); return -100; }
    if (odd()) { WARN(); return 0; }
    // CHECK: :[[@LINE-1]]:18: warning: this message repeats for every layer; log it once [logtidy-per-layer]
    return 0;
  }
};
[[clang::annotate("logtidy.hot")]] bool canFuse() {
  if (odd()) { WARN(); return false; }
  // CHECK: :[[@LINE-1]]:16: warning: this message repeats for every layer; log it once [logtidy-per-layer]
  return true;
}
[[clang::annotate("logtidy.hot")]] bool execute() {
  if (odd()) { WARN(); return false; }
  return true;
}
