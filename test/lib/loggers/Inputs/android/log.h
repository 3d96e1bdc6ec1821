// The shape of Android's log functions.
#pragma once
#include <mock.h>

enum { ANDROID_LOG_VERBOSE, ANDROID_LOG_DEBUG, ANDROID_LOG_INFO, ANDROID_LOG_WARN, ANDROID_LOG_ERROR, ANDROID_LOG_FATAL };
template <typename... T> int __android_log_print(int level, const char *tag, const char *format, T... values) {
  mock::Line(level, tag).printf(format, values...);
  return 1;
}
inline int __android_log_write(int level, const char *tag, const char *text) {
  return __android_log_print(level, tag, "%s", text);
}
