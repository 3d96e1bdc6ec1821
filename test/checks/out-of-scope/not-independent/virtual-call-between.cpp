// The base's empty body says nothing of the override, which prints and changes the rate.
// RUN: %tidy --checks=-*,logtidy-* %s -- -std=c++17 %runtime | %filecheck %s
#include <cstdio>
struct Hooks { virtual ~Hooks() = default; virtual void on_step(int &) {} };
struct Decay : Hooks { void on_step(int &rate) override { rate /= 2; std::puts("rate halved"); } };
static double measure(int step) { return 1.0 / step; }
static void report(Hooks &hooks, int &rate, bool validate) {
  double error = 0;
  if (validate) {
    error = measure(rate);
  }
  hooks.on_step(rate);
  std::printf("largest error: %g at rate %d\n", error, rate);
  // CHECK: :[[@LINE-1]]:3: warning: 'error' is logged on a path where it still holds its placeholder [logtidy-out-of-scope]
  // CHECK: :[[@LINE-2]]:3: note: the log can move into the branch, but it would then run before a call that may print or change its values
}
int main() { Decay d; int rate = 8; report(d, rate, true); }
