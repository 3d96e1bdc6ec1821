// Raw output is noise only beside a logger that has levels. The runtime's
// header, which a fix may bring in, is none.
// RUN: %tidy --checks=-*,logtidy-startup-noise %s -- %runtime | count 0
// RUN: %tidy --checks=-*,logtidy-startup-noise %s -- %runtime -DLOGGER \
// RUN:   | %filecheck %s
#include <logtidy/once.h>
#include <stdio.h>

void load(int heads) {
  fprintf(stderr, "heads = %d\n", heads);
  // CHECK: :[[@LINE-1]]:3: warning: this start-up message dumps
}

#ifdef LOGGER
void log_debug(const char *format, ...);
void step(void) { log_debug("stepping"); }
#endif
