// A logger that cannot be followed may leave a line open.
// RUN: %tidy %repeats %s -- -std=c++17 %runtime | FileCheck %s --implicit-check-not='{{^[^|]*note: (check|no fix)}}'
#include <iostream>

extern std::ostream &gLogInfo;

static void whole(bool slow) {
  if (slow) std::cout << "warning: fusion is disabled\n";
  // CHECK: :[[@LINE-1]]:13: warning:
}
static void continued(bool slow) {
  if (slow) std::cout << "warning: tiling is disabled\n";
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: it may end a line that other code has begun
}

void first(bool slow, int count) {
  for (int step = 0; step < count; ++step) {
    gLogInfo << "step " << step << std::endl;
    whole(slow);
  }
}
void second(bool slow, int count) {
  for (int step = 0; step < count; ++step) {
    gLogInfo << "step " << step << ": ";
    continued(slow);
  }
}
