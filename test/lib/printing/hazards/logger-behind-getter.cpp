// A getter may give another logger, and not every object in a call is its logger.
// RUN: %tidy %checks %s -- -std=c++17 %runtime %spdlog | %filecheck %s --implicit-check-not='{{^[^|]*note: (check|no fix)}}'
#include <spdlog/spdlog.h>
static std::shared_ptr<spdlog::logger> active;
void activate(std::shared_ptr<spdlog::logger> next) { active = next; }
static const std::shared_ptr<spdlog::logger> &current() { return active; }
static void log_users(const std::shared_ptr<int> &cache, const char *text) { spdlog::warn("{}: {}", cache.use_count(), text); }
struct Layer { spdlog::logger log; std::shared_ptr<int> cache; bool slow;
  void forward() {
    if (slow) SPDLOG_LOGGER_WARN(current(), "fusion is disabled");
    // CHECK: :[[@LINE-1]]:15: warning:
    // CHECK: :[[@LINE-2]]:15: note: check the fix first:
    if (slow) log.log(spdlog::source_loc{"layer.cpp", 7, "forward"}, spdlog::level::warn, "tiling is disabled");
    // CHECK: :[[@LINE-1]]:15: warning:
    // CHECK: :[[@LINE-2]]:15: note: no fix
    if (slow) log_users(cache, "paging is disabled");
    // CHECK: :[[@LINE-1]]:15: warning:
    // CHECK: :[[@LINE-2]]:15: note: check the fix first:
    if (slow) log.warn("packing is disabled");
    // CHECK: :[[@LINE-1]]:15: warning:
  } };
