// A macro may begin a line, and then run the call that it is given.
// RUN: %tidy %checks %s -- %runtime | %filecheck %s --implicit-check-not='{{^[^|]*note: (check|no fix)}}'
#include <stdio.h>
#define LOG_STEP(name, call) do { printf("%-8s", name); call; printf("done\n"); } while (0)
static void forward(int slow) {
  if (slow) printf("fusion is disabled\n");
  // CHECK: :[[@LINE-1]]:13: warning:
  // CHECK: :[[@LINE-2]]:13: note: check the fix first: it may end a line
}
void run(int slow) { LOG_STEP("mlp", forward(slow)); }
