// The shape of folly's log macros, in a release without XLOGF_FIRST_N.
#pragma once
#include <mock.h>

namespace folly {
enum Level { DBG3 = mock::Debug, DBG = DBG3, INFO, WARN, ERR, FATAL };
struct Processor : mock::Line {
  template <typename... T> Processor(int level, const T &...pieces) : Line(level) { (void)(*this << ... << pieces); }
};
} // namespace folly

#define XLOG_IS_ON(level) [] { static int own = folly::level; return mock::isOn(own); }()
#define XLOG_IMPL(level, test, ...) \
  (!XLOG_IS_ON(level) || !(test)) ? (void)0 : mock::Void() & folly::Processor(folly::level, ##__VA_ARGS__).stream()
#define XLOG(level, ...) XLOG_IMPL(level, true, ##__VA_ARGS__)
#define XLOGF(level, ...) XLOG_IMPL(level, true, __VA_ARGS__)
#define XLOG_IF(level, test, ...) XLOG_IMPL(level, test, ##__VA_ARGS__)
#define XLOG_COUNTED(rule) [&] { static mock::Counter state; return state.rule; }()
#define XLOG_FIRST_N(level, n, ...) XLOG_IF(level, XLOG_COUNTED(first(n)), ##__VA_ARGS__)
#define XLOG_EVERY_N(level, n, ...) XLOG_IF(level, XLOG_COUNTED(every(n)), ##__VA_ARGS__)
