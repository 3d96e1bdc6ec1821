// The shape of Android's log macros.
#pragma once

#include <android/log.h>

#define ALOG(level, ...) (void)__android_log_print(ANDROID_##level, LOG_TAG, __VA_ARGS__)
// For an analyser, the arguments of a log that is compiled out are still used.
inline void pretendToUse(const char *, ...) {}
#define PRETEND(...) ((void)pretendToUse(__VA_ARGS__))
#define ALOGV_IF(test, ...) PRETEND(__VA_ARGS__)
#define ALOGV(...) do { PRETEND(__VA_ARGS__); if (false) ALOG(LOG_VERBOSE, __VA_ARGS__); } while (false)
#define ALOGW(...) (ALOG(LOG_WARN, __VA_ARGS__))
#define ALOGW_IF(test, ...) ((test) ? ALOG(LOG_WARN, __VA_ARGS__) : (void)0)
#define LOG_ALWAYS_FATAL(...) (ALOG(LOG_FATAL, __VA_ARGS__), abort())
