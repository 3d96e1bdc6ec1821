// The shape of c10's log macros, in a build without glog.
#pragma once
#include <mock.h>

namespace c10 {
enum { kINFO = mock::Info, kWARNING };
inline bool warnsAlways() { return false; }
} // namespace c10
#define FLAGS_caffe2_log_level (mock::threshold - mock::Info)

#define TORCH_WARN(...) (void)mock::Line(mock::Warning).join(__VA_ARGS__)
#define TORCH_WARN_ONCE(...) \
  if (c10::warnsAlways()) { TORCH_WARN(__VA_ARGS__); } else { \
    [[maybe_unused]] static const bool told = [&] { TORCH_WARN(__VA_ARGS__); return true; }(); \
  }
#define TORCH_CHECK(test, ...) if (!(test)) { throw (mock::Line(mock::Error).join(__VA_ARGS__), 0); }
#define LOG(level) if (c10::k##level >= 0) mock::Line(c10::k##level).stream()
#define VLOG(n) if (n < 100) mock::Line(mock::Info - n).stream()
#define C10_LOG_FIRST_N(level, n) LOG(level)
