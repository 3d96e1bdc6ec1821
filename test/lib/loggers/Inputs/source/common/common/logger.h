// The shape of Envoy's log macros.
#pragma once
#include <mock.h>

namespace Envoy {
enum Level { trace, debug, info, warn, error, critical };
inline bool perFile() { return false; }
} // namespace Envoy

#define ENVOY_LOG_CHECK_LEVEL(level) mock::isOn(Envoy::level)
#define ENVOY_LOG(level, ...) \
  do { \
    if (Envoy::perFile()) mock::Line(Envoy::level, __FILE__).join(__VA_ARGS__); \
    else mock::Line(Envoy::level).join(__VA_ARGS__); \
  } while (0)
#define ENVOY_COUNTED(level, rule, ...) \
  do { static mock::Counter state; if (ENVOY_LOG_CHECK_LEVEL(level) && state.rule) ENVOY_LOG(level, __VA_ARGS__); } while (0)
#define ENVOY_LOG_MISC(level, ...) ENVOY_LOG(level, __VA_ARGS__)
#define ENVOY_LOG_ONCE(level, ...) ENVOY_COUNTED(level, first(1), __VA_ARGS__)
#define ENVOY_LOG_ONCE_MISC(level, ...) ENVOY_COUNTED(level, first(1), __VA_ARGS__)
#define ENVOY_LOG_EVERY_NTH(level, n, ...) ENVOY_COUNTED(level, every(n), __VA_ARGS__)
#define ENVOY_CONN_LOG(level, format, connection, ...) ENVOY_LOG(level, format, (connection).id(), ##__VA_ARGS__);
#define ENVOY_LOG_EVENT(level, event, ...) ENVOY_LOG(level, event, __VA_ARGS__)
