// What only looks like a loop makes nothing hot.
// RUN: %tidy %repeats %s -- -std=c++17 | %filecheck %s
#include <chrono>
#include <cstdio>
#include <initializer_list>
#include <thread>

bool slow();
#define WARN(text) do { std::fputs(text "\n", stderr); } while (0)

void fixedLoops() {
  for (int i = 0; i < 4; ++i)
    if (slow()) WARN("tiling is unavailable");
  for (int side : {0, 1})
    if (slow()) WARN("tiling is unavailable");
  for (int i = 0; i <= 4; ++i)
    if (slow()) WARN("tiling is unavailable");
    // CHECK: :[[@LINE-1]]:17: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
}

void pacedLoops() {
  using namespace std::chrono_literals;
  while (slow()) {
    WARN("the server is unavailable, trying again");
    std::this_thread::sleep_for(1s);
  }
  while (slow()) {
    WARN("the server is unavailable, trying again");
    // CHECK: :[[@LINE-1]]:5: warning: this message repeats on every pass of a loop; limit its rate [logtidy-hot-loop]
    // CHECK: :[[@LINE-3]]:3: note: it is printed again by this loop
    // CHECK: :[[@LINE-3]]:5: note: print it at most once a second, if the lines in between add nothing
    // CHECK: :[[@LINE-4]]:5: note: no fix is offered: it needs <logtidy/once.h>; copy that header into the project with 'logtidy init', and add its folder to the include path
    std::this_thread::sleep_for(999ms);
  }
}

void commandLine(int argc) {
  for (int i = 1; i < argc; ++i)
    if (slow()) WARN("--old is deprecated");
}

enum class Kind { Dense, Sparse };
void unreachable(Kind kind, int code, int n) {
  for (int i = 0; i < n; ++i) {
    if (sizeof(int) == 1) WARN("tiny integers are unsupported");
    switch (kind) {
    case Kind::Dense:
    case Kind::Sparse: break;
    default: WARN("this kind is unsupported");
    }
    switch (code) {
    case 0: break;
    default: WARN("this code is unsupported");
    // CHECK: :[[@LINE-1]]:14: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
    }
  }
}

static int probe() {
  if (slow()) WARN("probing is unavailable");
  return 1;
}
void staticInitialiser(int n) {
  for (int i = 0; i < n; ++i)
    static const int value = probe();
}

struct Suite {
  void TestBody() {
    while (slow()) WARN("tiling is unavailable");
  }
};

static void dumpAll(int n) {
  for (int i = 0; i < n; ++i)
    if (slow()) WARN("tiling is unavailable");
}
void optIn(bool verbose) {
  if (verbose) dumpAll(100);
}
