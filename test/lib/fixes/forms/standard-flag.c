// Without the runtime's header, C gets an atomic flag, also after a label.
// RUN: %fix-and-run --lines=2 %s %t -- -std=c11 -Wpedantic
// RUN: FileCheck %s < %t/standard-flag.c
#include <stdio.h>
// CHECK: {{^}}#include <stdio.h>
// CHECK-NEXT: {{^}}#include <stdatomic.h>

static void run(int mode, int n) {
  for (int i = 0; i < n; ++i) {
    switch (mode) {
    case 0:
      fputs("mode 0 is deprecated\n", stderr);
      break;
    case 1:
      if (n % 2)
        fputs("mode 1 is deprecated\n", stderr);
      else
        continue;
    }
  }
}

int main(void) {
  run(0, 9);
  run(1, 9);
  return 0;
}
