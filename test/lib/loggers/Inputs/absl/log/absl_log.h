// Abseil's macros, with their prefix.
#pragma once

#include <absl/log/log.h>

#define ABSL_LOG(level) ABSL_WHEN(true) ABSL_LINE(level)
#define ABSL_VLOG(n) ABSL_WHEN(ABSL_VLOG_IS_ON(n)) ABSL_LINE(INFO)
#define ABSL_LOG_FIRST_N(level, n) ABSL_COUNTED(true, first(n)) ABSL_LINE(level)
