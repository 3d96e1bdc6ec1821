// The flag is also the function's result, which 'static' would change.
// RUN: %tidy %checks %s -- -std=c11 %runtime | %filecheck %s
// RUN: %fix-and-run %s %t -- -std=c11 %runtime
#include <stdio.h>
static int mix(int channels) {
  int warned = 0;
  if (channels > 2 && !warned) {
    warned = 1;
    fputs("surround input is folded down\n", stderr);
    // CHECK: :[[@LINE-1]]:5: warning: this guard never holds the message back: 'warned' starts afresh on every pass [logtidy-once-misuse]
    // CHECK: :[[@LINE-2]]:5: note: no fix is offered: 'warned' does more than guard the message
  }
  return warned;
}
int main(void) { int folded = 0; for (int i = 0; i < 20; ++i) folded += mix(i == 3 ? 6 : 2); printf("%d folded\n", folded); }
