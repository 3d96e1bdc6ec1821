// `{:p}` prints where a text lies, and `{}` what it says.
// RUN: %tidy-low %repeats %s -- %runtime | FileCheck %s

namespace spdlog { template <class... Values> void warn(const char *format, const Values &...values); }

void pin(const char *buffer, bool slow) {
  for (;;) {
    if (slow) spdlog::warn("the buffer at {:p} is unsupported", buffer);
    // CHECK: LOGTIDY_ONCE_PER((static_cast<const void *>(buffer)),
    if (slow) spdlog::warn("the buffer {} is unsupported", buffer);
    // CHECK: LOGTIDY_ONCE_PER((buffer),
  }
}
