// A comment that marks a fall-through stays in front of its label, and any other goes with its log.
// RUN: cp %s %t.c && %tidy --checks=-*,logtidy-out-of-scope --fix %t.c -- -w
// RUN: gcc -c -Werror=implicit-fallthrough=3 %t.c -o %t.o
// RUN: FileCheck %s < %t.c
#include <stdio.h>

int plan(int mode, int remote, int slots) {
  int limit, rest;
  switch (mode) {
  case 1:
    if (remote) {
      limit = slots * 3;
    }
    printf("limit: %d\n", limit); /* fall through */
  default:
    if (remote) {
      rest = slots * 2;
    }
    printf("rest: %d\n", rest); /* per rank */
  }
  return 0;
}
// CHECK: {{^ *}}limit = slots * 3;
// CHECK-NEXT: {{^ *}}printf("limit: %d\n", limit);{{$}}
// CHECK: {{^ *}}rest = slots * 2;
// CHECK-NEXT: {{^ *}}printf("rest: %d\n", rest); /* per rank */
// CHECK-NEXT: }
