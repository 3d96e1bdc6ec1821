// The comments above a log move with it, and the code above those does not.
// RUN: %fix-and-run %s %t --
// RUN: FileCheck %s < %t/move-with-comments.c
#include <stdio.h>
static double compare(void) { return 0.5; }

static int finish(int verify, int total) {
  double error = 0;
  if (verify) {
    error = compare();
  }
  /* totals */
  total += 2;
  // report */
  printf("largest error: %g\n", error);
  return total;
}
// CHECK:      {{^}}    error = compare();
// CHECK-NEXT: {{^}}    // report */
// CHECK-NEXT: {{^}}    printf(
// CHECK-NEXT: {{^}}  }
// CHECK-NEXT: {{^}}  /* totals */
// CHECK-NEXT: {{^}}  total += 2;

static int switched(int verify, int total) {
  double error = 0;
  if (verify) {
    error = compare();
  }
  /*
  total = 0;
  //*/
  printf("mean error: %g\n", error);
  return total;
}
// CHECK:      {{^}}    error = compare();
// CHECK-NEXT: {{^}}    printf("mean

int main(void) { return finish(1, 1) + switched(1, 1) - 4; }
