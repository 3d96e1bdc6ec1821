// The macro reads its arguments only while its level is on. A key reads them always, here through null.
// RUN: %tidy %checks %s -- -std=c11 %runtime | %filecheck %s
// RUN: %fix-and-run %s %t -- -std=c11 %runtime
#include <stdio.h>
struct info { const char *format; };
struct layer { int fused; const struct info *debug; };
static int g_log_level = 1;
#define LOG_DEBUG(...) do { if (g_log_level >= 3) fprintf(stderr, __VA_ARGS__); } while (0)
static int forward(const struct layer *l, int x) {
  if (!l->fused)
    LOG_DEBUG("the fused kernel is unavailable for %s\n", l->debug->format);
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; log it once per distinct 'l->debug->format' [logtidy-per-layer]
  return x + 1;
}
int main(int argc, char **argv) {
  struct info p = {argv[0]};
  g_log_level = argc;
  const struct layer a = {0, g_log_level >= 3 ? &p : NULL};
  int x = 0;
  for (int i = 0; i < 20; ++i) x = forward(&a, x);
  printf("%d\n", x);
}
