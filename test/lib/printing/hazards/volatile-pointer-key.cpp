// A pointer to volatile does not convert to const void *.
// RUN: %tidy %checks %s -- -std=c++17 %runtime | %filecheck %s
// RUN: %fix-and-run %s %t -- -std=c++17 %runtime
#include <cstdio>
#include <cstdint>
struct Device { volatile std::uint32_t *config; bool dma;
  int forward(int x) const {
    if (!dma)
      std::fprintf(stderr, "warning: DMA is unavailable on %p\n", config);
      // CHECK: :[[@LINE-1]]:7: warning: {{.*}}; log it once per distinct 'static_cast<const volatile void *>(config)' [logtidy-per-layer]
    return x + 1;
  } };
int main() { const Device d{nullptr, false}; int x = 0; for (int i = 0; i < 20; ++i) x = d.forward(x); }
