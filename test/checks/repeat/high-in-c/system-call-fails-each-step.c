// RUN: %outcomes -std=c11
/* The same request fails in the same way on every step. The error code is a key, and takes few values. */
#include <stdio.h>
#include <string.h>

int set_priority(int priority);
void run_nodes(void);

static void apply_priority(int priority) {
  const int error = set_priority(priority);
  if (error != 0)
    fprintf(stderr, "warn: failed to set thread priority %d: %s\n", priority, strerror(error)); // high [uniform-passes]
}

void graph_compute(int priority) {
  apply_priority(priority);
  run_nodes();
}
