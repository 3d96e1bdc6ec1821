// The chain covers every enumerator, so the last branch is as dead as the default of an
// exhaustive switch.
// RUN: %outcomes -std=c++17 %spdlog
#include <spdlog/spdlog.h>
#include <vector>

enum class Edge { Clamp, Wrap, Mirror };

struct Blur {
  Edge edge = Edge::Clamp;
  int margin = 0;
  void forward(int width) {
    if (edge == Edge::Clamp) {
      margin = 0;
    } else if (edge == Edge::Wrap) {
      margin = width;
    } else if (edge == Edge::Mirror) {
      margin = 2 * width;
    } else {
      spdlog::error("edge mode {} is not supported", static_cast<int>(edge)); // silent [unreachable]
    }
  }
};

void run(std::vector<Blur>& layers, int width) {
  for (Blur& layer : layers) layer.forward(width);
}
