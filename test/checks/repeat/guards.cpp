// Every working guard is accepted, and what only resembles one is not.
// RUN: %tidy %repeats %s -- -std=c++17 %runtime | %filecheck %s
#include <atomic>
#include <cstdio>
#include <logtidy/once.h>
#include <mutex>
#include <set>

bool slow();
double now();
#define WARN() std::fputs("fusion is unavailable\n", stderr)

struct Options { bool fuse, verbose; int width; };

struct Layer {
  bool done = false, enabled = true;
  int budget = 0, last = 0;
  std::set<int> kinds;
  Options options;

  bool spend() { return ++budget < 10; }
  void turnOff() { enabled = false; }

  void forward(Options &shared, Options copy, int kind, int step) {
    static bool seen = false;
    static std::atomic<int> times{0};
    static std::once_flag once;
    static double deadline;
    if (!seen) { seen = true; WARN(); }
    if (!done) WARN();
    done = true;
    if (times++ < 3) WARN();
    if (times++ > 3) WARN();
    // CHECK: :[[@LINE-1]]:22: warning: this message repeats for every layer; log it once [logtidy-per-layer]
    std::call_once(once, [] { WARN(); });
    LOGTIDY_ONCE(WARN());
    LOGTIDY_EVERY_MS(100, WARN());
    if (kinds.insert(kind).second) WARN();
    if (auto [at, isNew] = kinds.insert(kind); isNew) WARN();
    if (kinds.count(kind) == 0) { kinds.insert(kind); WARN(); }
    if (now() > deadline) WARN();
    if (step % 100 == 0) WARN();
    if (step == 0) WARN();
    if (options.width % 64 == 0) WARN();
    // CHECK: :[[@LINE-1]]:34: warning: this message repeats for every layer; log it once [logtidy-per-layer]
    if (spend()) WARN();
    if (kind != last) WARN();
    last = kind;
    if (options.verbose) WARN();
    if (!options.verbose) WARN();
    // CHECK: :[[@LINE-1]]:27: warning: this message repeats for every layer; log it once [logtidy-per-layer]
    if (step == 0 || options.verbose) WARN();
    if (step == 0 || slow()) WARN();
    // CHECK: :[[@LINE-1]]:30: warning: this message repeats for every layer; log it once [logtidy-per-layer]
    if (enabled) { WARN(); turnOff(); }
    if (shared.fuse) { WARN(); shared.fuse = false; }
    if (copy.fuse) { WARN(); copy.fuse = false; }
    // CHECK: :[[@LINE-1]]:22: warning: this message repeats for every layer; log it once [logtidy-per-layer]
    if (options.width == 1) { WARN(); copy.width = 3; }
    // CHECK: :[[@LINE-1]]:31: warning: this message repeats for every layer; log it once [logtidy-per-layer]
  }
};

enum Phase { Homing, Running };
struct Arm {
  Phase phase = Homing;
  bool quit = false;
  void stop() { quit = true; }
  void forward(Phase fixed) {
    switch (phase) {
    case Homing: WARN(); phase = Running; break;
    case Running: break;
    }
    switch (fixed) {
    case Homing: WARN(); break;
    // CHECK: :[[@LINE-1]]:18: warning: this message repeats for every layer; log it once [logtidy-per-layer]
    case Running: break;
    }
  }
  void run() {
    while (!quit)
      if (slow()) { WARN(); stop(); }
  }
};

void localFlags(int n) {
  bool outside = false;
  for (int i = 0; i < n; ++i) {
    bool inside = false;
    if (!outside) { outside = true; WARN(); }
    if (!inside) { inside = true; WARN(); }
    // CHECK: :[[@LINE-1]]:35: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
    if (i == 0) WARN();
    if (i < 3) WARN();
    if (i > 3) WARN();
    // CHECK: :[[@LINE-1]]:16: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
  }
}

static void behindExit() {
  static bool told;
  if (told) return;
  told = true;
  WARN();
}
static void behindCaller() { WARN(); }
void callers(int n) {
  for (int i = 0; i < n; ++i) {
    behindExit();
    LOGTIDY_ONCE(behindCaller());
  }
}
