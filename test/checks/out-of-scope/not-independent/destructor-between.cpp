// A destructor in between prints.
// RUN: %tidy --checks=-*,logtidy-* %s -- -std=c++17 %runtime | %filecheck %s
#include <cstdio>
struct Section { const char *name; ~Section() { std::printf("%s finished\n", name); } };
static double measure() { return 0.25; }
static int report(int rows, bool validate) {
  double error = 0;
  if (validate) {
    error = measure();
  }
  { Section s{"padding"}; rows += 1; }
  std::printf("largest error: %g\n", error);
  // CHECK: :[[@LINE-1]]:3: warning: 'error' is logged on a path where it still holds its placeholder [logtidy-out-of-scope]
  // CHECK: :[[@LINE-2]]:3: note: the log can move into the branch, but it would then run before code that may print, wait or change its values
  return rows;
}
int main() { report(2, true); }
