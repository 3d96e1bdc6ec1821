// A project's macro around a library's has that library's level and limit.
// RUN: %tidy %repeats %s -- %mocks %runtime | %filecheck %s
#include <boost/log/trivial.hpp>
#include <rclcpp/logging.hpp>

extern const rclcpp::Logger logger;
#define APP_WARN(...) RCLCPP_WARN(logger, __VA_ARGS__)
#define APP_FATAL(...) RCLCPP_FATAL(logger, __VA_ARGS__)
#define MUTTER(...) RCLCPP_DEBUG(logger, __VA_ARGS__)
#define TELL(...) RCLCPP_WARN_ONCE(logger, __VA_ARGS__)
#define LOG(level) BOOST_LOG_TRIVIAL(level)

void forward(bool slow, int heads) {
  if (slow) APP_WARN("%d heads are unsupported", heads);
  // CHECK: :[[@LINE-1]]:13: warning: {{.*}}; log it once per distinct 'heads' [logtidy-per-layer]
  if (slow) APP_FATAL("fusion is unavailable");
  // CHECK: :[[@LINE-1]]:13: warning: {{.*}}; it reports an error, and the code carries on
  if (slow) MUTTER("fusion is slow");
  if (slow) TELL("fusion is unavailable");
  if (slow) LOG(warning) << "fusion is unavailable";
  // CHECK: :[[@LINE-1]]:13: warning: {{.*}}; log it once [logtidy-per-layer]
  if (slow) LOG(trace) << "fusion is slow";
}
