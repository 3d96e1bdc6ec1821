// A guard outlives a log that another build compiles out, so it may use only the
// names that such a build has too, and no test of the level.
// RUN: %tidy %repeats %s -- %runtime | FileCheck %s --implicit-check-not='{{^[^|]*note: (check|no fix)}}'
#include <stdio.h>

extern int log_level;
#ifndef NDEBUG
#define LOG_WARN(...) fprintf(stderr, __VA_ARGS__)
#define LOG_DEBUG(...) do { if (log_level >= 3) fprintf(stderr, __VA_ARGS__); } while (0)
#else
#define LOG_WARN(...) ((void)0)
#define LOG_DEBUG(...) ((void)0)
#endif

void forward(int slow, int width) {
#ifndef NDEBUG
  const int spare = width % 8;
#endif
  if (slow) LOG_WARN("tiling is disabled for %d\n", width);
  // CHECK: :[[@LINE-1]]:13: warning:
  if (slow) LOG_WARN("packing is disabled for %d\n", spare);
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: the guard uses 'spare', which a build that compiles the log out may lack
  if (slow) LOG_DEBUG("fusion is disabled\n");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: another build may define 'LOG_DEBUG' with another test of the level, or none
}
