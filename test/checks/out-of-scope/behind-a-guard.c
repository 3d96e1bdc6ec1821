// A guard only reads its keys, so it hides no fault.
// RUN: %tidy --checks=-*,logtidy-out-of-scope %s -- %runtime | %filecheck %s
// RUN: %tidy --checks=-*,logtidy-out-of-scope %s -- -x c++ %runtime | %filecheck %s
#include <logtidy/once.h>
#include <stdio.h>

int measure(void);
void unset(int padded) {
  int pad;
  if (padded) pad = measure();
  LOGTIDY_ONCE_PER((pad), fprintf(stderr, "padding by %d\n", pad));
  // CHECK: :[[@LINE-1]]:27: warning: 'pad' is logged on a path where it was never set
}
void placeholder(int throttled) {
  int limit = -1;
  if (throttled) limit = measure();
  LOGTIDY_ONCE_PER((limit), fprintf(stderr, "rate limit: %d KB/s\n", limit));
  // CHECK: :[[@LINE-1]]:29: warning:
}
void set(int padded) {
  int pad = 0;
  if (padded) pad = measure();
  else pad = 64;
  LOGTIDY_ONCE_PER((pad), fprintf(stderr, "padding by %d\n", pad));
}
