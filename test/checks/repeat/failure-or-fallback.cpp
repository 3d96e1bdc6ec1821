// The caller decides whether a log's repetition goes on.
// RUN: %outcomes -std=c++17 %runtime
#include <cstdio>
#include <cstdlib>

bool odd();
void fast(), plain(), release();
#define WARN() std::fputs("this layout is unsupported\n", stderr)
#define TRY(call) do { if ((call) != 0) return -1; } while (0)

static bool fallsBack() {
  if (odd()) {
    WARN(); // high [fixed-condition]
    return false;
  }
  return true;
}
static bool fails() {
  if (odd()) {
    WARN(); // silent [caller-stops]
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
    WARN(); // silent [caller-stops]
  return ret;
}
static int droppedStatus() {
  int ret = -1;
  if (odd())
    ret = 0;
  else
    WARN(); // high [fixed-condition]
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
    WARN(); // silent [caller-stops]
    return Status::InvalidLayout;
  }
  return Status::Ok;
}
static void byOutParameter(int *error) {
  if (odd()) {
    WARN(); // silent [caller-stops]
    *error = 1;
  }
}
static void handler() {
  if (odd()) {
    WARN(); // high [fixed-condition]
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
  if (odd()) WARN(); // high [uniform-passes]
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
    if (odd()) { WARN(); giveUp(); } // silent [ends-program]
    if (odd()) { WARN(); release(); throw 1; } // silent [ends-program]
    if (odd()) { running = false; WARN(); } // low [outside-caller]
  }
  for (int i = 0; i < n; ++i) {
    for (int j = 0; j < n; ++j) {
      if (odd()) { WARN(); break; } // high [fixed-condition]
      if (odd()) { WARN(); goto out; } // low [outside-caller]
    }
    if (odd()) { WARN(); release(); } // high [fixed-condition]
  }
out:;
}

static bool parseRecord() {
  if (odd()) {
    std::fputs("error: the header is too short\n", stderr); // low [reported-failure]
    return false;
  }
  return true;
}
static int ignoredFailure(int size) {
  if (size > 1000) {
    std::fputs("the weights are too large\n", stderr); // low [reported-failure]
    return -1;
  }
  return 0;
}
static int farBelow() {
  if (odd()) { WARN(); return -1; } // low [reported-failure]
  return 0;
}
static int inBetween() { return farBelow(); }
struct Stage { virtual int run() = 0; };
struct SomeStage : Stage {
  int run() override {
    if (odd()) { std::fputs("error: this layout is unsupported\n", stderr); return -1; } // low [reported-failure]
    if (odd()) { WARN(); return -1; } // high [fixed-condition]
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
    if (odd()) { WARN(); return -1; } // silent [caller-stops]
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
    if (odd()) { WARN(); return -100; } // silent [caller-stops]
    if (odd()) { WARN(); return 0; } // high [uniform-passes]
    return 0;
  }
};
[[clang::annotate("logtidy.hot")]] bool canFuse() {
  if (odd()) { WARN(); return false; } // high [uniform-passes]
  return true;
}
[[clang::annotate("logtidy.hot")]] bool execute() {
  if (odd()) { WARN(); return false; } // silent [caller-stops]
  return true;
}

// `false` after words of failure is no refusal, whatever the caller makes of it.
static bool multiply() {
  if (odd()) {
    std::fputs("invalid tensor\n", stderr); // low [reported-failure], by wording
    return false;
  }
  return true;
}
void layers(int n) {
  for (int i = 0; i < n; ++i) multiply();
}
