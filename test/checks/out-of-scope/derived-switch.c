// A log's switch may be computed from the one that declares its value.
// RUN: %verdicts logtidy-out-of-scope -- -DWITH_STATS
#include <stdio.h>

#ifdef SILENT_BUILD
#define BASE_LEVELS 0
#else
#define BASE_LEVELS 3
#endif
#define ENABLED_LEVELS (BASE_LEVELS & ~8)
#if ENABLED_LEVELS & 1
#define LOG_NOTICE(...) fprintf(stderr, __VA_ARGS__)
#else
#define LOG_NOTICE(...)
#endif

void start(void) {
#ifndef SILENT_BUILD
  const char *mode = "plain";
#endif
#ifdef WITH_STATS
  int rounds = 1;
#endif
  LOG_NOTICE("mode %s\n", mode); // silent [has-values]
  LOG_NOTICE("rounds %d\n", rounds); // high [undeclared]
}
