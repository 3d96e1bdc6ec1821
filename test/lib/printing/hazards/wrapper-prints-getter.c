// The wrapper adds a value of its own, through a function.
// RUN: %tidy %checks %s -- -std=c11 %runtime | %filecheck %s
// RUN: %fix-and-run %s %t -- -std=c11 %runtime
#include <stdio.h>
static const char *g_model = "";
static const char *current_model(void) { return g_model; }
static void log_warn(const char *text) { fprintf(stderr, "[%s] %s\n", current_model(), text); }
static int forward(int fused, int x) {
  if (!fused)
    log_warn("the fused kernel is unavailable");
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; log it once [logtidy-per-layer]
    // CHECK: :[[@LINE-2]]:5: note: check the fix first: 'log_warn' prints 'g_model', which may differ between lines and is no key
  return x + 1;
}
static int run(const char *m) { int x = 0; g_model = m; for (int i = 0; i < 20; ++i) x = forward(0, x); return x; }
int main(void) { run("draft"); run("target"); }
