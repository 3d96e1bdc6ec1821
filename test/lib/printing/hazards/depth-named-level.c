// A `level` that is counted up and down is a depth, and one that is only set is a log level.
// RUN: %tidy %checks %s -- -std=c11 %runtime | FileCheck %s --implicit-check-not='{{^[^|]*note: check}}'
// RUN: %fix-and-run %s %t -- -std=c11 %runtime
#include <stdio.h>
static int level = 2, min_level;
#define TOP_WARN(text) do { if (level < 2) fputs(text, stderr); } while (0)
#define LOG_WARN(text) do { if (min_level < 2) fputs(text, stderr); } while (0)
static int current_level, max_level;
static void enter(int grid) { current_level = grid; }
static void configure(int wanted) { max_level = wanted; }
#define FINE_WARN(text) do { if (current_level < 1) fputs(text, stderr); } while (0)
#define NET_WARN(text) do { if (max_level > 1) fputs(text, stderr); } while (0)
static void forward(int fused, int wide) {
  if (!fused)
    TOP_WARN("the fused kernel is unavailable\n");
    // CHECK: :[[@LINE-1]]:5: note: check the fix first: 'TOP_WARN' tests 'level'
  if (!wide)
    LOG_WARN("wide loads are unavailable\n");
    // CHECK: :[[@LINE-1]]:5: warning:
  if (!fused)
    FINE_WARN("the smoother is unavailable\n");
    // CHECK: :[[@LINE-1]]:5: note: check the fix first: 'FINE_WARN' tests 'current_level'
  if (!wide)
    NET_WARN("wide stores are unavailable\n");
    // CHECK: :[[@LINE-1]]:5: warning:
}
int main(void) {
  min_level = 1;
  configure(2);
  for (int grid = 2; grid >= 0; --grid) { enter(grid); forward(0, 0); --level; }
}
