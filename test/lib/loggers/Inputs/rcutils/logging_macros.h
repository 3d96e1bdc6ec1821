// The shape of the log macros of rcutils.
#pragma once
#include <mock.h>

enum { RCUTILS_LOG_SEVERITY_DEBUG = mock::Debug };
inline bool rcutils_logging_logger_is_enabled_for(const char *, int level) { return mock::isOn(level); }
#define RCUTILS_WHEN(level, name, gate, action) \
  do { if (rcutils_logging_logger_is_enabled_for(name, level)) { gate mock::Line(level, name).action; } } while (0)
#define RCUTILS_FIRST static int told = 0; if (!told++)

#define RCUTILS_LOG_INFO(...) RCUTILS_WHEN(mock::Info, "", , printf(__VA_ARGS__))
#define RCUTILS_LOG_WARN_NAMED(name, ...) RCUTILS_WHEN(mock::Warning, name, , printf(__VA_ARGS__))
#define RCUTILS_LOG_WARN_ONCE_NAMED(name, ...) RCUTILS_WHEN(mock::Warning, name, RCUTILS_FIRST, printf(__VA_ARGS__))
