// A loop over the layers is per-layer code. Each layer announces the same choice, in words that no list holds.
// RUN: %outcomes -std=c++17 %spdlog
#include <memory>
#include <spdlog/spdlog.h>
#include <string>
#include <vector>

struct Config { int num_layers; std::string backend; bool fp8_cache; };
void reserve_cache(int index);

class Attention {
 public:
  Attention(const Config& config, int index) : index_(index) {
    spdlog::info("Using the {} backend.", config.backend); // high [uniform-passes]
    reserve_cache(index_);
    if (config.fp8_cache) {
      spdlog::info("Storing keys and values in FP8"); // high [uniform-passes]
    }
    spdlog::debug("built attention {}", index_); // silent [tracing]
  }

 private:
  int index_;
};

std::vector<std::unique_ptr<Attention>> build(const Config& config) {
  std::vector<std::unique_ptr<Attention>> stack;
  for (int layer = 0; layer < config.num_layers; ++layer) stack.push_back(std::make_unique<Attention>(config, layer));
  return stack;
}
