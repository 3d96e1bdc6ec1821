// The shape of plog's macros.
#pragma once
#include <mock.h>

namespace plog {
enum Severity { verbose, debug, info, warning, error, fatal };
struct Logger {
  bool checkSeverity(Severity level) const { return mock::isOn(level); }
  void operator+=(const mock::Line &) {}
};
inline Logger *get() { static Logger only; return &only; }
} // namespace plog

#define IF_PLOG(level) if (!plog::get()->checkSeverity(level)) {;} else
#define PLOG(level) IF_PLOG(level) *plog::get() += mock::Line(level).stream()
#define PLOG_IF(level, test) if (!(test)) {;} else PLOG(level)
#define PLOGD PLOG(plog::debug)
#define PLOGI PLOG(plog::info)
#define PLOGW PLOG(plog::warning)
#define PLOGW_IF(test) PLOG_IF(plog::warning, test)
#define PLOG_FATAL PLOG(plog::fatal)
#define LOG(level) PLOG(level)
#define LOG_INFO PLOGI
