// The wrapper stores each message with push_back.
// RUN: %tidy %checks %s -- -std=c++17 %runtime | %filecheck %s
// RUN: %fix-and-run %s %t -- -std=c++17 %runtime
#include <cstdio>
#include <string>
#include <vector>
static std::vector<std::string> g_warnings;
static void log_warning(const char *text) { g_warnings.push_back(text); std::fprintf(stderr, "%s\n", text); }
struct Layer { bool fused;
  int forward(int x) const {
    if (!fused)
      log_warning("the fused kernel is unavailable");
      // CHECK: :[[@LINE-1]]:7: warning: {{.*}}; log it once [logtidy-per-layer]
      // CHECK: :[[@LINE-2]]:7: note: check the fix first: 'log_warning' may change 'g_warnings', and a guard would skip that
    return x + 1;
  } };
int main() { Layer l{false}; int x = 0; for (int i = 0; i < 20; ++i) x = l.forward(x); std::printf("%zu warnings\n", g_warnings.size()); }
