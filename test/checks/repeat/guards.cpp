// Every working guard is accepted, and what only resembles one is not.
// RUN: %outcomes -std=c++17 %runtime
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
    if (!seen) { seen = true; WARN(); } // silent [guarded]
    if (!done) WARN(); // silent [guarded]
    done = true;
    if (times++ < 3) WARN(); // silent [guarded]
    if (times++ > 3) WARN(); // high [uniform-passes]
    std::call_once(once, [] { WARN(); }); // silent [guarded]
    LOGTIDY_ONCE(WARN()); // silent [guarded]
    LOGTIDY_EVERY_MS(100, WARN()); // silent [guarded]
    if (kinds.insert(kind).second) WARN(); // silent [guarded]
    if (auto [at, isNew] = kinds.insert(kind); isNew) WARN(); // silent [guarded]
    if (kinds.count(kind) == 0) { kinds.insert(kind); WARN(); } // silent [guarded]
    if (now() > deadline) WARN(); // silent [guarded]
    if (step % 100 == 0) WARN(); // silent [guarded]
    if (step == 0) WARN(); // silent [guarded]
    if (options.width % 64 == 0) WARN(); // high [uniform-passes]
    if (spend()) WARN(); // silent [guarded]
    if (kind != last) WARN(); // silent [guarded]
    last = kind;
    if (options.verbose) WARN(); // silent [opt-in]
    if (!options.verbose) WARN(); // high [uniform-passes]
    if (step == 0 || options.verbose) WARN(); // silent [guarded]
    if (step == 0 || slow()) WARN(); // high [uniform-passes]
    if (enabled) { WARN(); turnOff(); } // silent [guarded]
    if (shared.fuse) { WARN(); shared.fuse = false; } // silent [guarded]
    if (copy.fuse) { WARN(); copy.fuse = false; } // high [uniform-passes]
    if (options.width == 1) { WARN(); copy.width = 3; } // high [uniform-passes]
  }
};

enum Phase { Homing, Running };
struct Arm {
  Phase phase = Homing;
  bool quit = false;
  void stop() { quit = true; }
  void forward(Phase fixed) {
    switch (phase) {
    case Homing: WARN(); phase = Running; break; // silent [guarded]
    case Running: break;
    }
    switch (fixed) {
    case Homing: WARN(); break; // high [uniform-passes]
    case Running: break;
    }
  }
  void run() {
    while (!quit)
      if (slow()) { WARN(); stop(); } // silent [guarded]
  }
};

void localFlags(int n) {
  bool outside = false;
  for (int i = 0; i < n; ++i) {
    bool inside = false;
    if (!outside) { outside = true; WARN(); } // silent [guarded]
    if (!inside) { inside = true; WARN(); } // low [changing-test]
    if (i == 0) WARN(); // silent [guarded]
    if (i < 3) WARN(); // silent [guarded]
    if (i > 3) WARN(); // low [changing-test]
  }
}

static void behindExit() {
  static bool told;
  if (told) return;
  told = true;
  WARN(); // silent [guarded]
}
static void behindCaller() { WARN(); } // silent [not-hot]
void callers(int n) {
  for (int i = 0; i < n; ++i) {
    behindExit();
    LOGTIDY_ONCE(behindCaller());
  }
}
