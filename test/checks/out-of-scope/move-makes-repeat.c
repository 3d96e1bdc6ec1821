// Behind a fixed test, a log that a loop runs with the same text would draw a new finding.
// RUN: %tidy --checks=-*,logtidy-out-of-scope %s -- | %filecheck %s --implicit-check-not='{{^[^|]*note: check}}'
#include <stdio.h>
int poll_device(void), slots(int);

void wait_ready(int profile, int rank) {
  for (int tries = 0; !poll_device(); ++tries) {
    int limit;
    if (profile) {
      limit = slots(rank);
    }
    fprintf(stderr, "waiting, limit: %d\n", limit);
    // CHECK: :[[@LINE-1]]:5: warning: 'limit' is logged
    // CHECK: :[[@LINE-2]]:5: note: check the fix first: in its new place it may be reported as a repeat
  }
  for (int tries = 0; !poll_device(); ++tries) {
    int limit;
    if (profile) {
      limit = slots(rank);
    }
    fprintf(stderr, "try %d, limit: %d\n", tries, limit);
    // CHECK: :[[@LINE-1]]:5: warning: 'limit' is logged
  }
}
