// RUN: %outcomes -std=c++17 %spdlog
#include <spdlog/spdlog.h>
#include <vector>

struct Tensor { int rows; int cols; float* data; };
struct ExpertWeights { Tensor up; Tensor down; };

void tiled_matmul(const Tensor& w, Tensor& x);
void plain_matmul(const Tensor& w, Tensor& x);
bool has_non_finite(const Tensor& x);

constexpr int kTile = 64;

static bool can_use_tiled_path(const ExpertWeights& w) {
  if (w.up.cols % kTile != 0 || w.down.cols % kTile != 0) {
    spdlog::info("tiled matmul skipped: weight width is not a multiple of {}", kTile); // high [uniform-passes]
    return false;
  }
  return true;
}

class ExpertBlock {
 public:
  void forward(Tensor& x) const {
    if (can_use_tiled_path(weights_)) {
      tiled_matmul(weights_.up, x);
      tiled_matmul(weights_.down, x);
    } else {
      plain_matmul(weights_.up, x);
      plain_matmul(weights_.down, x);
    }
  }

 private:
  ExpertWeights weights_{};
};

bool run_stack(const std::vector<ExpertBlock>& blocks, Tensor& x) {
  for (const ExpertBlock& block : blocks) {
    block.forward(x);
    if (has_non_finite(x)) {
      spdlog::error("activations are no longer finite, giving up on this batch"); // silent [error-report]
      return false;
    }
  }
  return true;
}
