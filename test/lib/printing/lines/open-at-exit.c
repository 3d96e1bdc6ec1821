// A line that a function leaves open comes first in its next run, but `main` has none.
// RUN: %tidy %repeats %s -- %runtime -DDRIVER=serve | FileCheck %s
// RUN: %tidy %repeats %s -- %runtime -DDRIVER=main | FileCheck %s --check-prefix=MAIN
#include <stdio.h>

void forward(int slow) {
  if (slow)
    printf("warning: fusion is unavailable\n");
  // CHECK: note: check the fix first: it may end a line that other code has begun
  // MAIN: warning: this message repeats
  // MAIN-NOT: note: check the fix
}

int DRIVER(void) {
  forward(1);
  printf("result: ");
  return 0;
}
