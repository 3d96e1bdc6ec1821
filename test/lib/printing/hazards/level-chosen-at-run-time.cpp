// No test of a fixed level can stand in front of a log whose level is a value.
// RUN: %tidy %checks %s -- -std=c++17 %runtime %spdlog | %filecheck %s --implicit-check-not=should_log
#include <spdlog/spdlog.h>
struct Layer { bool fused; spdlog::level::level_enum level;
  void forward() const {
    if (!fused)
      spdlog::log(level, "the fused kernel is unavailable");
      // CHECK: :[[@LINE-1]]:7: warning:
      // CHECK: :[[@LINE-2]]:7: note: check the fix first:
  } };
