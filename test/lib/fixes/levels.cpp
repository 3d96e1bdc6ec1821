// A shot is not spent while the level is off, nor shared between loggers.
// RUN: %fix-and-run --lines=7 %s %t -- -std=c++17 %runtime %spdlog -lspdlog -lfmt -lglog
// RUN: FileCheck %s < %t/levels.cpp
#include <glog/logging.h>
#include <logtidy/log.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

static void forward(bool slow, int heads, const std::shared_ptr<spdlog::logger> &log) {
  // CHECK: {{^}}  if (slow) {
  // CHECK-NEXT: {{^}}    if (spdlog::should_log(spdlog::level::debug)) LOGTIDY_ONCE(spdlog::debug("fusion is disabled"));
  // CHECK-NEXT: {{^}}  }
  if (slow)
    spdlog::debug("fusion is disabled");
  else
    return;
  // CHECK: {{^}}  if ((heads > 8) && VLOG_IS_ON(1)) LOGTIDY_ONCE(VLOG(1) << "tiling is disabled");
  VLOG_IF(1, heads > 8) << "tiling is disabled";
  heads > 8 ? log->debug("packing is disabled") : void();
  // CHECK: {{^}}  if (heads > 8) LOGTIDY_WARN_ONCE("{} heads are unsupported", heads);
  if (heads > 8) LOGTIDY_WARN("{} heads are unsupported", heads);
}

int main(int, char **argv) {
  google::InitGoogleLogging(argv[0]);
  FLAGS_logtostderr = true;
  FLAGS_log_prefix = false;
  const auto left = spdlog::stdout_logger_st("left"), right = spdlog::stdout_logger_st("right");
  logtidy::logger().set_pattern("%v");
  spdlog::set_pattern("%n: %v");
  forward(true, 16, left);
  spdlog::set_level(spdlog::level::debug);
  FLAGS_v = 1;
  for (int i = 0; i < 9; ++i) {
    forward(true, 16, left);
    forward(true, i < 5 ? 24 : 32, right);
  }
}
