// Constant warnings that a step loop repeats, in words that no list holds.
// RUN: %outcomes -std=c++17 %spdlog
#include <spdlog/spdlog.h>
#include <vector>

struct Grid {
  int width, height;
  std::vector<float> cells;
};
Grid advance(const Grid& grid);

static void apply_stencil(Grid& grid, const Grid& stencil) {
  if (stencil.width != grid.width || stencil.height != grid.height) {
    spdlog::warn("odd stencil extent for this grid"); // high [uniform-passes]
    return;
  }
  for (std::size_t i = 0; i < grid.cells.size(); ++i) grid.cells[i] *= stencil.cells[i];
}

Grid simulate(Grid grid, const Grid& stencil, int steps) {
  for (int step = 0; step < steps; ++step) {
    grid = advance(grid);
    apply_stencil(grid, stencil);
  }
  return grid;
}
