// A once macro of the project's gives way to its namesake only if that prints the same.
// RUN: %tidy --checks=-*,logtidy-once-misuse %s -- %runtime | FileCheck %s
#include <logtidy/once.h>
#include <stdio.h>

#define LOG(level, format, ...) fprintf(stderr, "[%s] " format "\n", level, __VA_ARGS__)
#define LOG_WARN(...) LOG("warn", __VA_ARGS__)
#define LOG_ONCE(...) LOGTIDY_ONCE(LOG_WARN(__VA_ARGS__))
#define LOG_WARN_ONCE(...) LOGTIDY_ONCE(LOG_WARN(__VA_ARGS__))

static void unsupported(const char *feature) {
  // CHECK: note: no fix is offered: 'LOG_ONCE' has no known form without its guard
  LOG_ONCE("%s is not supported", feature);
  // CHECK: LOGTIDY_ONCE_PER((feature), LOG_WARN
  LOG_WARN_ONCE("%s is ignored", feature);
}

void decode(void) {
  unsupported("interlacing");
  unsupported("alpha");
}
