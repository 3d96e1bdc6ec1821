// The shape of Abseil's log macros, which Debian 12 does not package.
#pragma once

namespace absl::log_internal {
struct LogMessage {
  LogMessage(const char *file, int line, const char *severity);
  LogMessage &InternalStream();
  template <typename T> LogMessage &operator<<(const T &);
};
struct Voidify {
  void operator&&(const LogMessage &) const {}
};
struct FirstN {
  bool ShouldLog(int n);
};
} // namespace absl::log_internal

#define ABSL_LOG_INTERNAL_MESSAGE(severity) \
  ::absl::log_internal::LogMessage(__FILE__, __LINE__, #severity).InternalStream()
#define ABSL_LOG_INTERNAL_PLAIN(severity) \
  switch (0) case 0: default: \
    !(true) ? (void)0 : ::absl::log_internal::Voidify() && ABSL_LOG_INTERNAL_MESSAGE(severity)
#define ABSL_LOG_INTERNAL_FIRST_N(severity, n) \
  for (bool go = true; go; go = false) \
    for (static ::absl::log_internal::FirstN state; go && state.ShouldLog(n); go = false) \
      ABSL_LOG_INTERNAL_MESSAGE(severity)

#define LOG(severity) ABSL_LOG_INTERNAL_PLAIN(severity)
#define ABSL_LOG(severity) ABSL_LOG_INTERNAL_PLAIN(severity)
#define LOG_FIRST_N(severity, n) ABSL_LOG_INTERNAL_FIRST_N(severity, n)
#define ABSL_LOG_FIRST_N(severity, n) ABSL_LOG_INTERNAL_FIRST_N(severity, n)
