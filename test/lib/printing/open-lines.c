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
static void complain(int rank) { if (rank < 0) fprintf(stderr, "rank %d is illegal!", rank); }
static void after_sentence(int slow) {
  complain(slow);
  if (slow) fputs("sharing is unavailable\n", stderr);
  // CHECK: :[[@LINE-1]]:13: warning:
}
static void announce(int rank) { if (rank < 0) fprintf(stderr, "rank %d is loading...", rank); }
static void after_dots(int slow) {
  announce(slow);
  if (slow) fputs("mapping is unavailable\n", stderr);
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: it may end a line that other code has begun
}
static void within_stderr(int slow) {
  if (slow) fputs("casting is unavailable\n", stderr);
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: it may end a line that other code has begun
}
static void within_file(int slow) {
  if (slow) fputs("casting is unavailable\n", stderr);
  // CHECK: :[[@LINE-1]]:13: warning:
}
static void describe(FILE *out, int slow) { fputs("weights: ", out); within_stderr(slow); fputs("\n", out); }
static void save(FILE *out, int slow) { fputs("weights: ", out); within_file(slow); fputs("\n", out); }
static void relay(FILE *out, int slow) { describe(out, slow); }
void write_layers(int num_layers, int slow) {
  FILE *file = fopen("weights.txt", "w");
  for (int layer = 0; layer < num_layers; ++layer) { relay(stderr, slow); save(file, slow); }
}

void forward(int slow) { after_helper(slow); }
void graph_compute(int slow) { after_sentence(slow); }
void onExecute(int slow) { after_dots(slow); }
void backward(int slow) { prefix(2); after_caller(slow); }
void decode_step(int slow) { after_whole_line(slow); after_other_stream(slow); }
