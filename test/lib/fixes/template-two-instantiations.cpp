// RUN: %fix-and-run --lines=6 %s %t -- -std=c++17 %runtime %spdlog -lspdlog -lfmt
// Each site is one finding and one edit, yet each instantiation keeps its own line.
#include <cstdio>
#include <spdlog/spdlog.h>

struct Half { static constexpr const char* name = "half"; short bits; };
struct Wide { static constexpr const char* name = "wide"; long long bits; };

template <typename T>
struct Norm {
  bool vectorised;
  int groups;

  long forward(long x) const {
    if (!vectorised) {
      spdlog::warn("vector norm is unavailable for {} ({} bytes)", T::name, sizeof(T));
      x += static_cast<long>(sizeof(T));
    }
    if (groups > 1) {
      spdlog::warn("{} norm with {} groups is not supported, using a loop", T::name, groups);
      x += groups;
    }
    return x;
  }
};

int main() {
  spdlog::set_pattern("%v");
  const Norm<Half> a{false, 2}, b{false, 4};
  const Norm<Wide> c{false, 2};
  long x = 0;
  for (int step = 0; step < 70; ++step) x = c.forward(b.forward(a.forward(x)));
  std::printf("%ld\n", x);
  return 0;
}
