// Heat spreads through every kind of call, and the notes show the way.
// RUN: %tidy %repeats %s -- -std=c++17 | %filecheck %s
#include <algorithm>
#include <cstdio>
#include <functional>
#include <memory>
#include <vector>

bool slow();
#define NOTICE() if (slow()) std::fputs("the fast path is unavailable\n", stderr)

static void leaf() {
  if (slow())
    std::fputs("the fast path is unavailable\n", stderr);
    // CHECK: :[[@LINE-1]]:5: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
    // CHECK: :[[@LINE+4]]:24: note: 'leaf' is called from 'middle' here
    // CHECK: :[[@LINE+8]]:5: note: 'middle' is called from 'direct' here
    // CHECK: :[[@LINE+6]]:3: note: 'middle' runs on each pass of this loop
}
static void middle() { leaf(); }
static void calledOnce() { NOTICE(); }
void direct(int n) {
  calledOnce();
  for (int i = 0; i < n; ++i)
    middle();
}

struct Base {
  virtual void step() = 0;
  virtual void close() = 0;
};
struct Middle : Base {};
struct Derived : Middle {
  void step() override {
    NOTICE();
    // CHECK: :[[@LINE-1]]:5: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
    // CHECK: :[[@LINE+8]]:7: note: 'Derived::step' is reached by a virtual call from 'virtualCall' here
    // CHECK: :[[@LINE+6]]:3: note: 'Derived::step' runs on each pass of this loop
    // CHECK: :[[@LINE-4]]:5: note: no fix is offered: the log is in the body of a macro
  }
  void close() override { NOTICE(); }
};
void virtualCall(Base &b) {
  while (slow())
    b.step();
  b.close();
}

struct Made {
  explicit Made(int) {
    NOTICE();
    // CHECK: :[[@LINE-1]]:5: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
  }
  Made(const char *, int) { NOTICE(); }
};
struct Emplaced {
  Emplaced(int, int) {
    NOTICE();
    // CHECK: :[[@LINE-1]]:5: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
  }
};
void construct(int n, std::vector<Emplaced> &all) {
  auto once = std::make_unique<Made>("one", 1);
  for (int i = 0; i < n; ++i) {
    auto each = std::make_unique<Made>(i);
    all.emplace_back(i, i);
  }
}

void lambdas(std::vector<int> &v) {
  std::for_each(v.begin(), v.end(), [](int) {
    NOTICE();
    // CHECK: :[[@LINE-1]]:5: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
    // CHECK: :[[@LINE-3]]:3: note: the lambda is called for each element here
    // CHECK: :[[@LINE-3]]:5: note: no fix is offered: the log is in the body of a macro
  });
  auto generic = [](auto) {
    NOTICE();
    // CHECK: :[[@LINE-1]]:5: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
  };
  auto cold = [] { NOTICE(); };
  for (int x : v)
    generic(x);
  cold();
}

struct Ops {
  void (*run)();
  void (*release)();
};
static void runImpl() {
  NOTICE();
  // CHECK: :[[@LINE-1]]:3: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
  // CHECK: :[[@LINE+8]]:5: note: 'runImpl' is reached by an indirect call from 'pointers' here
  // CHECK: :[[@LINE+6]]:3: note: 'runImpl' runs on each pass of this loop
  // CHECK: :[[@LINE-4]]:3: note: no fix is offered: the log is in the body of a macro
}
static void releaseImpl() { NOTICE(); }
Ops table = {runImpl, releaseImpl};
void pointers(const Ops &ops, int n) {
  for (int i = 0; i < n; ++i)
    ops.run();
  ops.release();
}

class Bus {
public:
  void subscribe(std::function<void()> f) { handlers.push_back(std::move(f)); }
  void atExit(std::function<void()> f) { last = f; }
  void pump() {
    for (auto &handler : handlers)
      handler();
    last();
  }

private:
  std::vector<std::function<void()>> handlers;
  std::function<void()> last;
};
void callbacks(Bus &bus) {
  bus.subscribe([] {
    NOTICE();
    // CHECK: :[[@LINE-1]]:5: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
  });
  bus.atExit([] { NOTICE(); });
}

// A helper's hot caller does not make its other callers' callbacks hot.
static void timed(const std::function<void()> &f) { f(); }
void helpers(int n) {
  timed([] { NOTICE(); });
  for (int i = 0; i < n; ++i)
    timed([] {
      NOTICE();
      // CHECK: :[[@LINE-1]]:7: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
    });
}

void odd(int n);
void even(int n) {
  NOTICE();
  // CHECK: :[[@LINE-1]]:3: warning: this message repeats on every recursive call; log it once [logtidy-hot-loop]
  // CHECK: :[[@LINE+5]]:19: note: 'even' is called recursively here
  // CHECK: :[[@LINE-3]]:3: note: no fix is offered: the log is in the body of a macro
  if (n > 0)
    odd(n - 1);
}
void odd(int n) { even(n - 1); }
