// The wrapper prints the context's name. Both contexts live at one address.
// RUN: %tidy %checks %s -- -std=c11 %runtime | %filecheck %s
// RUN: %fix-and-run %s %t -- -std=c11 %runtime
#include <stdarg.h>
#include <stdio.h>
struct codec { const char *name; int simd; };
enum { LOG_WARNING = 2 };
static void codec_log(const struct codec *c, int level, const char *format, ...) {
  va_list ap; va_start(ap, format); fprintf(stderr, "<%d> %s: ", level, c->name); vfprintf(stderr, format, ap); va_end(ap);
}
static int decode(const struct codec *c, int x) {
  if (!c->simd)
    codec_log(c, LOG_WARNING, "the vector path is unavailable\n");
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; log it once per distinct 'c' [logtidy-hot-loop]
    // CHECK: :[[@LINE-2]]:5: note: check the fix first: 'codec_log' reads more of 'c' than a key would
  return x + 1;
}
static int run(const char *name) { const struct codec c = {name, 0}; int x = 0; for (int i = 0; i < 20; ++i) x = decode(&c, x); return x; }
int main(void) { run("aac"); run("opus"); }
