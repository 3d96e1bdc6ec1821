// RUN: %fix-and-run --lines=101 %s %t -- -std=c++17 %runtime %spdlog -lspdlog -lfmt
// The text repeats, but an argument of each log does work, so neither gets a fix.
#include <cstdio>
#include <spdlog/spdlog.h>

struct Config { bool jit; bool wide; int narrow_lanes; };

static int g_interpreted = 0;

static const char* enter_interpreter() {
  ++g_interpreted;
  return "the interpreter";
}

static int execute(const Config& cfg, int blocks) {
  int cycles = 0;
  for (int b = 0; b < blocks; ++b) {
    if (!cfg.jit) {
      spdlog::warn("JIT is unavailable, falling back to {}", enter_interpreter());
    }
    int lanes = 16;
    if (!cfg.wide) {
      spdlog::warn("wide vectors are not supported, using {} lanes", lanes = cfg.narrow_lanes);
    }
    cycles += 64 / lanes;
  }
  return cycles;
}

int main() {
  spdlog::set_pattern("%v");
  const int cycles = execute(Config{false, false, 4}, 50);
  std::printf("%d %d\n", cycles, g_interpreted);
  return 0;
}
