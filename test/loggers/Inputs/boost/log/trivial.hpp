// The shape of Boost.Log's macros.
#pragma once
#include <mock.h>

namespace boost::log {
namespace trivial {
enum severity_level { trace, debug, info, warning, error, fatal };
}
namespace sources {
template <typename Level> struct severity_logger {};
} // namespace sources
} // namespace boost::log

#define BOOST_LOG_SEV(logger, level) \
  for (bool open = ((void)(logger), mock::isOn(level)); open; open = false) mock::Line(level).stream()
#define BOOST_LOG_TRIVIAL(level) BOOST_LOG_SEV(0, boost::log::trivial::level)
