// The shape of Abseil's log macros.
#pragma once
#include <mock.h>

namespace absl {
enum { kINFO = mock::Info, kWARNING, kERROR, kFATAL };
}
#define ABSL_VLOG_IS_ON(n) mock::isOn(mock::Info - (n))
#define ABSL_WHEN(test) switch (0) case 0: default: !(test) ? (void)0 : mock::Void() &&
#define ABSL_COUNTED(test, rule) \
  for (bool go = (test); go; go = false) \
    for (static mock::Counter state; go && state.rule; go = false) \
      for ([[maybe_unused]] const int COUNTER = state.passes; go; go = false) mock::Void() &&
#define ABSL_LINE(level) mock::Line(absl::k##level).stream()

#define LOG(level) ABSL_WHEN(true) ABSL_LINE(level)
#define LOG_IF(level, test) ABSL_WHEN(test) ABSL_LINE(level)
#define VLOG(n) ABSL_WHEN(ABSL_VLOG_IS_ON(n)) ABSL_LINE(INFO)
#define LOG_FIRST_N(level, n) ABSL_COUNTED(true, first(n)) ABSL_LINE(level)
#define VLOG_FIRST_N(v, n) ABSL_COUNTED(ABSL_VLOG_IS_ON(v), first(n)) ABSL_LINE(INFO)
#define LOG_IF_EVERY_N(level, test, n) ABSL_COUNTED(test, every(n)) ABSL_LINE(level)
