// RUN: %outcomes -std=c++17 %spdlog
#include <deque>
#include <spdlog/spdlog.h>

struct PassOptions { bool use_plugin; bool fold_constants; };
struct Graph { int nodes; };

bool plugin_loaded();
bool folder_built_in();
void rewrite(Graph& g, const PassOptions& options);

static void settle_folding(PassOptions& options) {
  if (options.fold_constants && !folder_built_in()) {
    spdlog::log(spdlog::level::warn, "constant folding is unavailable in this build, turning it off"); // silent [guarded]
    options.fold_constants = false;
  }
}

static void optimise(Graph& g, PassOptions options) {
  if (options.use_plugin && !plugin_loaded()) {
    spdlog::log(spdlog::level::warn, "the plug-in optimiser is unavailable, turning it off"); // high [fixed-condition]
    options.use_plugin = false;
  }
  rewrite(g, options);
}

void drain(std::deque<Graph>& sessions, PassOptions& options) {
  for (; !sessions.empty(); sessions.pop_front()) {
    settle_folding(options);
    optimise(sessions.front(), options);
  }
}
