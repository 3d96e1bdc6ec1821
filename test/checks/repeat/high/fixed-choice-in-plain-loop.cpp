// Nothing in these loops can change the test or the text, so every pass prints the same line.
// RUN: %outcomes -std=c++17 %spdlog
#include <spdlog/spdlog.h>

void multiply(int tile);

void tiled(int tiles, bool fp8) {
  for (int tile = 0; tile < tiles; ++tile) {
    if (fp8) spdlog::info("FP8 kernels selected"); // high [fixed-condition]
    multiply(tile);
  }
}

void grouped(int tiles) {
  for (int tile = 0; tile < tiles; ++tile) {
    spdlog::info("Using the Triton kernel"); // high [fixed-condition]
    multiply(tile);
  }
}

void counted(int tiles) {
  for (int tile = 0; tile < tiles; ++tile) {
    spdlog::info("tile {} of {}", tile, tiles); // silent [varying-argument]
    multiply(tile);
  }
}
