// A macro that is named for warnings logs at DEBUG, so a bare guard would be spent while that is off.
// RUN: %tidy %checks %s -- -std=c11 %runtime | %filecheck %s
// RUN: %tidy %checks %s -- -std=c11 %runtime | grep "^/.*note: check the fix first" | count 1
// RUN: %fix-and-run %s %t -- -std=c11 %runtime
#include <stdio.h>
enum level { LOG_WARN, LOG_INFO, LOG_DEBUG };
static enum level log_level = LOG_INFO;
static void log_at(enum level level, const char *text) { if (level <= log_level) fprintf(stderr, "%s\n", text); }
#define PERF_WARN(text) log_at(LOG_DEBUG, "perf: " text)
#define LOUD_WARN(text) log_at(LOG_WARN, text)
static void forward(int fused, int wide) {
  if (!fused)
    PERF_WARN("the fused kernel is unavailable");
    // CHECK: :[[@LINE-1]]:5: warning:
    // CHECK: :[[@LINE-2]]:5: note: check the fix first:
  if (!wide)
    LOUD_WARN("wide loads are unavailable");
    // CHECK: :[[@LINE-1]]:5: warning:
}
int main(void) { forward(0, 0); log_level = LOG_DEBUG; forward(0, 0); forward(0, 0); }
