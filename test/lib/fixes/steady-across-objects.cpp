// RUN: %fix-and-run --lines=5 %s %t -- -std=c++17 %runtime %spdlog -lspdlog -lfmt
// Six layers: three distinct shapes miss the fused kernel, and two of those differ only in order.
#include <cstdio>
#include <spdlog/spdlog.h>
#include <vector>

class Attention {
 public:
  Attention(int heads, int head_dim, bool cached) : heads_(heads), head_dim_(head_dim), cached_(cached) {}

  long forward(long x) const {
    if (head_dim_ % 64 != 0) {
      spdlog::warn("fused attention is unavailable for {} heads of size {}", heads_, head_dim_);
      x += 3;
    }
    if (!cached_) {
      spdlog::warn("key cache is disabled, recomputing keys");
      x += 5;
    }
    return (x + heads_ * head_dim_) % 100003;
  }

 private:
  int heads_;
  int head_dim_;
  bool cached_;
};

int main() {
  spdlog::set_pattern("%v");
  const std::vector<Attention> layers = {{8, 40, true},  {40, 8, false}, {8, 64, true},
                                         {8, 40, false}, {8, 80, true},  {40, 8, true}};
  long x = 1;
  for (int token = 0; token < 50; ++token) {
    for (const Attention& layer : layers) x = layer.forward(x);
  }
  std::printf("%ld\n", x);
  return 0;
}
