// C's external inline functions, and keys with no runtime, get no fix.
// RUN: %tidy %repeats %s -- -std=c11 | %filecheck %s
#include <stdio.h>

inline void shared(int slow, int n) {
  for (int i = 0; i < n; ++i)
    if (slow) fputs("fusion is unavailable\n", stderr);
    // CHECK: :[[@LINE-1]]:15: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
    // CHECK: :[[@LINE-3]]:3: note: it is printed again by this loop
    // CHECK: :[[@LINE-3]]:15: note: no fix is offered: a C 'inline' function cannot hold a guard's state
}

void keyed(int width, int n) {
  for (int i = 0; i < n; ++i)
    if (width > 64) fprintf(stderr, "width %d is unsupported\n", width);
    // CHECK: :[[@LINE-1]]:21: warning: this message repeats on every pass of a loop; log it once per distinct 'width' [logtidy-hot-loop]
    // CHECK: :[[@LINE-3]]:3: note: it is printed again by this loop
    // CHECK: :[[@LINE-3]]:21: note: no fix is offered: it needs <logtidy/once.h>; copy that header into the project with 'logtidy init', and add its folder to the include path
}
