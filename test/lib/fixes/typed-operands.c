// A guard has no value, so it cannot be an operand that needs one.
// RUN: %tidy %repeats %s -- -w %runtime | FileCheck %s --implicit-check-not='{{^[^|]*note: (check|no fix)}}'
#include <stdio.h>

void forward(int fast) {
  fast ? 0 : fprintf(stderr, "fusion is disabled\n");
  // CHECK: :[[@LINE-1]]:14: note: no fix{{.*}}the expression around the log needs its value
  fast || fprintf(stderr, "tiling is disabled\n");
  // CHECK: :[[@LINE-1]]:11: note: no fix{{.*}}the expression around the log needs its value
  fast ? (void)0 : (void)fprintf(stderr, "paging is disabled\n");
  // CHECK: :[[@LINE-1]]:26: warning:
}
