// A jump back to 'setjmp' reaches the log again, and not the branch.
// RUN: %tidy --checks=-*,logtidy-* %s -- -std=c11 %runtime | %filecheck %s
#include <setjmp.h>
#include <stdio.h>
static jmp_buf g_retry;
double measure(void);
void with_retry(int validate) {
  double error = 0;
  if (setjmp(g_retry))
    validate = 0;
  if (validate) {
    error = measure();
  }
  printf("largest error: %g\n", error);
  // CHECK: :[[@LINE-1]]:3: warning: 'error' is logged on a path where it still holds its placeholder [logtidy-out-of-scope]
  // CHECK: :[[@LINE-2]]:3: note: the log can move into the branch, but a 'longjmp' could then skip it
}
void without_retry(int validate) {
  double error = 0;
  if (validate) {
    error = measure();
  }
  printf("largest error: %g\n", error);
  // CHECK: :[[@LINE-1]]:3: warning: 'error' is logged on a path where it still holds its placeholder [logtidy-out-of-scope]
}
