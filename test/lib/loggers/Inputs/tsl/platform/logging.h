// The shape of TSL's log macros.
#pragma once
#include <mock.h>

#define _TF_LOG_INFO mock::Line(mock::Info).stream()
#define _TF_LOG_WARNING mock::Line(mock::Warning).stream()
#define _TF_LOG_QFATAL mock::Line(mock::Fatal).stream()
#define TF_COUNTED(rule) \
  for (bool go = true; go; go = false) \
    for (static mock::Counter state; go && state.rule; go = false)

#define LOG(level) _TF_LOG_##level
#define VLOG_IS_ON(n) [](int v) { return mock::isOn(mock::Info - v); }(n)
#define VLOG(n) !VLOG_IS_ON(n) ? (void)0 : mock::Void() & LOG(INFO)
#define LOG_FIRST_N(level, n) TF_COUNTED(first(n)) LOG(level)
#define LOG_EVERY_POW_2(level) TF_COUNTED(every(8)) LOG(level)
