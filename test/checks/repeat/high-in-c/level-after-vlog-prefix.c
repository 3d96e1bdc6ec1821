// RUN: %outcomes -std=c11
#include <stdbool.h>

enum severity { SEV_DEBUG, SEV_INFO, SEV_WARN, SEV_ERR };
void vlog_emit(enum severity, const char *format, ...);

/* The library is called "vlog"; the last word of each name is the level. */
#define VLOG_DBG(...) vlog_emit(SEV_DEBUG, __VA_ARGS__)
#define VLOG_WARN(...) vlog_emit(SEV_WARN, __VA_ARGS__)

struct settings { bool has_old_interval; int interval_ms; };
bool stop_requested(void);
void sample_links(int interval_ms);

static int interval_of(const struct settings *s) {
  if (s->has_old_interval)
    VLOG_WARN("the key 'probe-period' is deprecated, use 'probe-interval'"); // high [fixed-condition]
  if (s->interval_ms < 10)
    VLOG_DBG("the interval is short"); // silent [tracing]
  return s->interval_ms;
}

void monitor(const struct settings *s) {
  while (!stop_requested())
    sample_links(interval_of(s));
}
