// The shape of loguru's macros.
#pragma once
#include <mock.h>

namespace loguru {
enum { Verbosity_FATAL = -3, Verbosity_ERROR, Verbosity_WARNING, Verbosity_INFO, Verbosity_1 };
inline int current_verbosity_cutoff() { return mock::Info - mock::threshold; }
struct Scope {
  Scope(const char *text) { mock::Line(mock::Info) << "{ " << text; }
  ~Scope() { mock::Line(mock::Info) << "}"; }
};
} // namespace loguru

#define LOGURU_WHEN(name, test) loguru::Verbosity_##name > loguru::current_verbosity_cutoff() || !(test) ? (void)0 :
#define LOGURU_LINE(name) mock::Line(mock::Info - loguru::Verbosity_##name)
#define LOG_IF_F(name, test, ...) LOGURU_WHEN(name, test) LOGURU_LINE(name).printf(__VA_ARGS__)
#define LOG_F(name, ...) LOG_IF_F(name, true, __VA_ARGS__)
#define LOG_S(name) LOGURU_WHEN(name, true) mock::Void() & LOGURU_LINE(name).stream()
#define VLOG_SCOPE_F(n, text) loguru::Scope loguru_scope = loguru::Scope(text)
#define LOG_SCOPE_F(name, text) VLOG_SCOPE_F(loguru::Verbosity_##name, text)
