// A guard outlives a log that another build compiles out, so it may use only the
// names that such a build has too.
// RUN: %tidy %repeats %s -- %runtime | FileCheck %s --implicit-check-not='{{^[^|]*note: (check|no fix)}}'
#include <stdio.h>

enum { LEVEL_DEBUG = 3 };
extern int log_level;
#ifndef NDEBUG
extern int min_log_level;
#define FINE_LEVEL_DEBUG 3
#define LOG_DEBUG(...) do { if (log_level >= LEVEL_DEBUG) fprintf(stderr, __VA_ARGS__); } while (0)
#define OWN_DEBUG(...) do { if (min_log_level >= LEVEL_DEBUG) fprintf(stderr, __VA_ARGS__); } while (0)
#define FINE_DEBUG(...) do { if (log_level >= FINE_LEVEL_DEBUG) fprintf(stderr, __VA_ARGS__); } while (0)
#else
#define LOG_DEBUG(...) ((void)0)
#define OWN_DEBUG(...) ((void)0)
#define FINE_DEBUG(...) ((void)0)
#endif

void forward(int slow, int width) {
#ifndef NDEBUG
  const int spare = width % 8;
#endif
  if (slow) LOG_DEBUG("tiling is disabled for %d\n", width);
  // CHECK: :[[@LINE-1]]:13: warning:
  if (slow) OWN_DEBUG("fusion is disabled\n");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: the guard uses 'min_log_level', which a build that compiles the log out may lack
  if (slow) FINE_DEBUG("paging is disabled\n");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: the guard uses 'FINE_LEVEL_DEBUG'
  if (slow) LOG_DEBUG("packing is disabled for %d\n", spare);
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: the guard uses 'spare'
}
