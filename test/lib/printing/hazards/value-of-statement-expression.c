// The log is the value of a statement expression, and a guard is void.
// RUN: %tidy %checks %s -- -std=c11 %runtime | %filecheck %s
// RUN: %fix-and-run %s %t -- -std=c11 %runtime
#include <stdio.h>
static int forward(int fused, int written) {
  if (!fused)
    written += ({ fprintf(stderr, "warning: the fused kernel is unavailable\n"); });
    // CHECK: :[[@LINE-1]]:19: warning: {{.*}}; log it once [logtidy-per-layer]
    // CHECK: :[[@LINE-2]]:19: note: no fix is offered: the expression around the log needs its value
  return written;
}
int main(void) { int x = 0; for (int i = 0; i < 20; ++i) x = forward(0, x); printf("%d\n", x); }
