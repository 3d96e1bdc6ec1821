// The shape of Boost.Log's macros.
#pragma once
#include <mock.h>

namespace boost::log {
namespace trivial {
enum severity_level { trace, debug, info, warning, error, fatal };
}
// The loop ends because printing the line closes the record.
struct record {
  explicit operator bool() const { return open; }
  mock::Line pump(int level) { return open = false, level; }
  bool open;
};
namespace sources {
template <typename Level> struct severity_logger {};
} // namespace sources
} // namespace boost::log

#define BOOST_LOG_SEV(logger, level) \
  for (boost::log::record entry{((void)(logger), mock::isOn(level))}; !!entry;) entry.pump(level).stream()
#define BOOST_LOG_TRIVIAL(level) BOOST_LOG_SEV(0, boost::log::trivial::level)
