// A log that ends what other code has begun is not a whole line.
// RUN: %tidy %repeats %s -- %runtime | FileCheck %s --implicit-check-not='{{^[^|]*note: (check|no fix)}}'
#include <stdio.h>
#include <stdlib.h>

static void prefix(int rank) { fprintf(stderr, "%d: ", rank); }
static void heading(int rank) { prefix(rank); putc('\n', stderr); }
static void after_helper(int slow) {
  if (slow) { prefix(1); fputs("fusion is unavailable\n", stderr); }
  // CHECK: :[[@LINE-1]]:26: note: check the fix first: it may end a line that other code has begun
}
static void after_caller(int slow) {
  if (slow) fputs("tiling is unavailable\n", stderr);
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: it may end a line that other code has begun
}
static void after_whole_line(int slow) {
  if (slow < 0) { fputs("bad flag", stderr); exit(1); }
  if (slow) { heading(1); fputs("packing is unavailable\n", stderr); }
  // CHECK: :[[@LINE-1]]:27: warning:
}
static void after_other_stream(int slow) {
  if (slow) { putchar('.'); fputs("paging is unavailable\n", stderr); }
  // CHECK: :[[@LINE-1]]:29: warning:
}

void forward(int slow) { after_helper(slow); }
void backward(int slow) { prefix(2); after_caller(slow); }
void decode_step(int slow) { after_whole_line(slow); after_other_stream(slow); }
