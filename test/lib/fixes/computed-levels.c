// A level that is computed from INFO, or is only named for a warning, may be below INFO.
// RUN: %tidy %repeats %s -- %runtime | FileCheck %s --implicit-check-not='{{^[^|]*note: (check|no fix)}}'
#include <stdio.h>
#include <syslog.h>

enum { SAY_WARNING = 1, SAY_INFO = 2, SAY_DEBUG = 4, SAY_ERRNO = 8 };
static const int fallback_warning = SAY_DEBUG, notice_level = SAY_WARNING;
int log_level = SAY_INFO;
void configure(int level) { log_level = level; }
static void log_print(int level, const char *text) {
  if ((level & 7) <= log_level)
    fputs(text, stderr);
}

void forward(int slow) {
  if (slow) log_print(SAY_INFO | SAY_ERRNO, "fusion is disabled\n");
  // CHECK: :[[@LINE-1]]:13: warning:
  if (slow) log_print(notice_level, "tiling is disabled\n");
  // CHECK: :[[@LINE-1]]:13: warning:
  if (slow) log_print(SAY_INFO | SAY_DEBUG, "paging is disabled\n");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: the level cannot be tested here
  if (slow) log_print(SAY_INFO + 1, "packing is disabled\n");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: the level cannot be tested here
  if (slow) log_print(fallback_warning, "caching is disabled\n");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: the level cannot be tested here
  if (slow) syslog(LOG_DEBUG, "batching is disabled");
  // CHECK: if ((setlogmask(0) & LOG_MASK(LOG_DEBUG)) != 0) LOGTIDY_ONCE(
  if (slow) syslog(slow > 1 ? LOG_ERR : LOG_WARNING, "pooling is disabled");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: the level cannot be tested here
}
