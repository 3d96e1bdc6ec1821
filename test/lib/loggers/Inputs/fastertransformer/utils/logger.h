// The shape of FasterTransformer's logger.
#pragma once
#include <mock.h>

namespace fastertransformer {
struct Logger {
  enum Level { TRACE, DEBUG, INFO, WARNING, ERROR };
  static Logger &getLogger() { thread_local Logger own; return own; }
  int getLevel() const { return mock::threshold; }
};
} // namespace fastertransformer

#define FT_LOG(level, ...) \
  do { if (mock::isOn(level)) mock::Line(level).join(__VA_ARGS__); } while (0)
#define FT_LOG_DEBUG(...) FT_LOG(fastertransformer::Logger::DEBUG, __VA_ARGS__)
#define FT_LOG_INFO(...) FT_LOG(fastertransformer::Logger::INFO, __VA_ARGS__)
