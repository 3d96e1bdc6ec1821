// The macro prints the object's name in a statement of its own.
// RUN: %tidy %checks %s -- -std=c++17 %runtime | %filecheck %s
// RUN: %fix-and-run %s %t -- -std=c++17 %runtime
#include <cstdio>
#define LOG_WARN(...) do { std::fprintf(stderr, "%s: ", name_); std::fprintf(stderr, __VA_ARGS__); std::fputc('\n', stderr); } while (0)
struct Layer {
  const char *name_; bool fused;
  int forward(int x) const {
    if (!fused)
      LOG_WARN("the fused kernel is unavailable");
      // CHECK: :[[@LINE-1]]:7: warning: {{.*}}; log it once [logtidy-per-layer]
      // CHECK: :[[@LINE-2]]:7: note: check the fix first: 'LOG_WARN' prints 'name_', which may differ between lines and is no key
    return x + 1;
  }
};
int main() { const Layer a{"conv", false}, b{"pool", false}; int x = 0; for (int i = 0; i < 20; ++i) x = b.forward(a.forward(x)); std::printf("%d\n", x); }
