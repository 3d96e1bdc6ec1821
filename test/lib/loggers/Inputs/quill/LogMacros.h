// The shape of Quill's macros, whose format is no argument of any call.
#pragma once
#include <mock.h>

namespace quill {
enum class LogLevel { TraceL1, Debug, Info, Warning };
struct Metadata { const char *format; };
struct Logger {
  bool should_log_statement(LogLevel level) const { return mock::isOn(int(level)); }
  template <typename... T> void put(LogLevel level, const Metadata *site, const T &...values) {
    mock::Line(int(level), name).join(site->format, values...);
  }
  const char *name;
};
} // namespace quill

#define QUILL_LOGGER_CALL(logger, level, format, ...) \
  do { \
    auto &&target = (logger); \
    static constexpr quill::Metadata site{format}; \
    if (target->should_log_statement(level)) target->put(level, &site, ##__VA_ARGS__); \
  } while (0)
#define QUILL_LOG_WARNING(logger, ...) QUILL_LOGGER_CALL(logger, quill::LogLevel::Warning, __VA_ARGS__)
#define LOG_TRACE_L1(logger, ...) QUILL_LOGGER_CALL(logger, quill::LogLevel::TraceL1, __VA_ARGS__)
#define LOG_INFO(logger, ...) QUILL_LOGGER_CALL(logger, quill::LogLevel::Info, __VA_ARGS__)
#define LOGV_INFO(logger, text, value) LOG_INFO(logger, text " [" #value ": {}]", value)
#define LOG_DYNAMIC(logger, level, ...) QUILL_LOGGER_CALL(logger, level, __VA_ARGS__)
#define LOG_INFO_LIMIT_EVERY_N(n, logger, ...) \
  do { thread_local mock::Counter state; if (state.every(n)) LOG_INFO(logger, __VA_ARGS__); } while (0)
