// The lines that a server opened every run with, beside those worth keeping.
// RUN: %tidy --checks=-*,logtidy-startup-noise %s -- -std=c++17 %spdlog | %filecheck %s
// RUN: clang-tidy %load --quiet %s --config="{Checks: '-*,logtidy-startup-noise', \
// RUN:   CheckOptions: {logtidy-startup-noise.KeepMessages: 'Non-default ARGS;HF config'}}" \
// RUN:   -- -std=c++17 %spdlog | %filecheck %s --check-prefix=KEEP
#include <spdlog/spdlog.h>
#include <string>

struct Engine {
  Engine(std::string backend, const std::string &overrides, const std::string &path) {
    spdlog::info("Loading weights from {}", path);
    if (backend.empty()) {
      backend = "mp";
      // KEEP: :[[@LINE+1]]:7: warning: this start-up message announces
      spdlog::info("Defaulting to use {} for distributed inference", backend);
      // CHECK: :[[@LINE-1]]:7: warning: this start-up message announces a default or an override; it belongs at the debug level [logtidy-startup-noise]
      // CHECK: :[[@LINE-7]]:3: note: 'Engine' runs at start-up
      // CHECK: :[[@LINE-3]]:7: note: log it at the debug level
    }
    if (!overrides.empty())
      spdlog::info("Overriding HF config with {}", overrides);
      // CHECK: :[[@LINE-1]]:7: warning: this start-up message announces a default or an override; it belongs at the debug level [logtidy-startup-noise]
  }
  void setOverrides(const std::string &overrides) {
    spdlog::info("Overriding HF config with {}", overrides);
  }
};

int main(int, char **argv) {
  spdlog::info("API server version 0.9.2");
  spdlog::info("non-default args: {}", argv[1]);
  // CHECK: :[[@LINE-1]]:3: warning: this start-up message announces a default or an override; it belongs at the debug level [logtidy-startup-noise]
  Engine engine(argv[2], argv[3], argv[4]);
  spdlog::info("Listening on port {}", 8000);
}
