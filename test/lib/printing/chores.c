// A logger may lock, restore errno and test a level, if that leaves nothing behind.
// RUN: %tidy %checks %s -- %runtime | FileCheck %s --implicit-check-not='check the fix' --implicit-check-not='no fix'
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum level { LEVEL_DEBUG, LEVEL_INFO, LEVEL_WARN, LEVEL_ERROR };
extern enum level deadly;
extern int log_level, console_level;
extern pthread_mutex_t mutex;

static void warn_sets(const char *m) { fprintf(stderr, "%s\n", m); errno = ENOTSUP; }
static void warn_restores(const char *m) { int saved = errno; fprintf(stderr, "%s\n", m); errno = saved; }
static void warn_releases(const char *m) { pthread_mutex_unlock(&mutex); fprintf(stderr, "%s\n", m); }
static void warn_keeps(const char *m) { pthread_mutex_lock(&mutex); fprintf(stderr, "%s\n", m); }
static void warn_locks(const char *m) { pthread_mutex_lock(&mutex); fprintf(stderr, "%s\n", m); pthread_mutex_unlock(&mutex); }
static void warn_stops(const char *m) { fprintf(stderr, "%s\n", m); if (deadly <= LEVEL_WARN) exit(3); }
static void log_tested(const char *m) { if (console_level >= LEVEL_WARN) fprintf(stderr, "%s\n", m); }
static void log_plain(const char *m) { fprintf(stderr, "%s\n", m); }
static void log_at(enum level at, const char *m) { if (at >= deadly) fprintf(stderr, "%s\n", m); }
static void warn_dated(const struct tm *day, const char *m) { char s[16]; strftime(s, sizeof s, "%F", day); fprintf(stderr, "%s %s\n", s, m); }
static void warn_stamped(const char *m) { char s[16]; time_t now = time(NULL); strftime(s, sizeof s, "%T", localtime(&now)); fprintf(stderr, "%s %s\n", s, m); }
#define APP_DEBUG(m) do { if (log_level >= 3) log_tested(m); } while (0)
#define LOG_DEBUG(m) do { if (log_level >= 3) log_plain(m); } while (0)

void forward(int slow, const struct tm *day) {
  if (slow) warn_sets("fusion is unavailable");
  // CHECK: :[[@LINE-1]]:13: note: no fix is offered: 'warn_sets' changes 'errno'
  if (slow) warn_restores("tiling is unavailable");
  // CHECK: :[[@LINE-1]]:13: warning:
  if (slow) warn_releases("paging is unavailable");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: 'warn_releases' may release its caller's lock
  if (slow) warn_keeps("packing is unavailable");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: 'warn_keeps' may keep a lock
  if (slow) warn_locks("caching is unavailable");
  // CHECK: :[[@LINE-1]]:13: warning:
  if (slow) warn_stops("pinning is unavailable");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: 'warn_stops' may end the program, by a test of a level
  if (slow) APP_DEBUG("sorting is unavailable");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: the level cannot be tested here
  if (slow) LOG_DEBUG("hashing is unavailable");
  // CHECK: :[[@LINE-1]]:13: warning:
  if (slow) log_at(slow > 1 ? LEVEL_DEBUG : LEVEL_WARN, "folding is unavailable");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: the level cannot be tested here
  if (slow) log_at(LEVEL_WARN, "pruning is unavailable");
  // CHECK: :[[@LINE-1]]:13: warning:
  if (slow) warn_dated(day, "merging is unavailable");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: 'warn_dated' reads more of 'day'
  if (slow) warn_stamped("sharding is unavailable");
  // CHECK: :[[@LINE-1]]:13: warning:
}
