// The log ends a line that began before the branch. Moved, it leaves the other lines open.
// RUN: %tidy --checks=-*,logtidy-* %s -- -std=c11 %runtime | %filecheck %s
#include <stdio.h>
static double measure(int step) { return 1.0 / step; }
static void report(int step, int validate) {
  double error = 0;
  printf("step %d:", step);
  if (validate) {
    error = measure(step);
  }
  printf(" largest error: %g\n", error);
  // CHECK: :[[@LINE-1]]:3: warning: 'error' is logged on a path where it still holds its placeholder [logtidy-out-of-scope]
  // CHECK: :[[@LINE-2]]:3: note: the log can move into the branch, but it may end a line that other code has begun
}
int main(void) { report(1, 0); report(2, 1); report(3, 0); puts("done"); }
