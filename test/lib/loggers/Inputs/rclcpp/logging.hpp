// The shape of the log macros of rclcpp.
#pragma once

#include <rcutils/logging_macros.h>

namespace rclcpp {
struct Logger {
  const char *get_name() const { return name; }
  const char *name;
};
inline Logger get_logger(const char *name) { return {name}; }
} // namespace rclcpp

#define RCLCPP_WHEN(level, logger, gate, action) \
  do { RCUTILS_WHEN(mock::level, (logger).get_name(), gate, action); } while (0)
#define RCLCPP_DEBUG(logger, ...) RCLCPP_WHEN(Debug, logger, , printf(__VA_ARGS__))
#define RCLCPP_DEBUG_ONCE(logger, ...) RCLCPP_WHEN(Debug, logger, RCUTILS_FIRST, printf(__VA_ARGS__))
#define RCLCPP_INFO(logger, ...) RCLCPP_WHEN(Info, logger, , printf(__VA_ARGS__))
#define RCLCPP_WARN(logger, ...) RCLCPP_WHEN(Warning, logger, , printf(__VA_ARGS__))
#define RCLCPP_WARN_ONCE(logger, ...) RCLCPP_WHEN(Warning, logger, RCUTILS_FIRST, printf(__VA_ARGS__))
#define RCLCPP_WARN_EXPRESSION(logger, test, ...) RCLCPP_WHEN(Warning, logger, if (test), printf(__VA_ARGS__))
#define RCLCPP_WARN_STREAM(logger, chain) RCLCPP_WHEN(Warning, logger, , stream() << chain)
#define RCLCPP_WARN_STREAM_ONCE(logger, chain) RCLCPP_WHEN(Warning, logger, RCUTILS_FIRST, stream() << chain)
#define RCLCPP_WARN_THROTTLE(logger, clock, ms, ...) \
  RCLCPP_WHEN(Warning, logger, if ((clock).now().nanoseconds() > ms), printf(__VA_ARGS__))
#define RCLCPP_FATAL(logger, ...) RCLCPP_WHEN(Fatal, logger, , printf(__VA_ARGS__))
