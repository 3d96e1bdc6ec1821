// Under OpenMP, any function may run in several threads, so no guard with a plain flag is safe.
// RUN: %tidy %checks %s -- %runtime -fopenmp | FileCheck %s --check-prefix=THREADS
// RUN: %tidy %checks %s -- %runtime | FileCheck %s --check-prefix=SERIAL --implicit-check-not='{{^[^|]*note: check}}'
#include <stdio.h>
#define LOG_WARN(...) fprintf(stderr, __VA_ARGS__)
#define LOG_WARN_ONCE(...) do { static int said; if (!said) { said = 1; LOG_WARN(__VA_ARGS__); } } while (0)

void forward(int slow) {
  if (slow) LOG_WARN("fusion is unavailable\n");
  // THREADS: LOGTIDY_ONCE(
  // SERIAL: LOG_WARN_ONCE
}

void backward(int slow) {
  int warned = 0;
  if (slow && !warned) { warned = 1; puts("tiling is unavailable"); }
  // THREADS: note: check the fix first: OpenMP's threads may then share the flag
  // SERIAL: static
}
