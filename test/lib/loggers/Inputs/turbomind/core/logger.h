// The shapes of lmdeploy's logger: the newer one, or with OLDER the one before.
#pragma once
#include <mock.h>

#ifdef OLDER
namespace turbomind {
struct Logger {
  enum Level { TRACE, DEBUG };
  static Logger &getLogger() { thread_local Logger own; return own; }
  int getLevel() const { return mock::threshold; }
};
} // namespace turbomind
#else
namespace turbomind::core {
struct Logger {
  enum class Level { kTrace, kDebug };
  static Logger &Instance() { thread_local Logger own; return own; }
  Level get_level() const { return Level(mock::threshold); }
};
} // namespace turbomind::core
#endif

#define TM_LOG(level, ...) do { mock::Line(level).join(__VA_ARGS__); } while (0)
#define TM_LOG_DEBUG(...) TM_LOG(mock::Debug, __VA_ARGS__)
#define TM_LOG_WARNING(...) TM_LOG(mock::Warning, __VA_ARGS__)
#define TM_LOG_FATAL(...) TM_LOG(mock::Fatal, __VA_ARGS__)
