//===--- Level.h - The severity of a log ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_LOGGERS_LEVEL_H
#define LOGTIDY_LOGGERS_LEVEL_H

#include <cstdint>

namespace clang::tidy::logtidy {

/// The levels that every library's own are mapped to, in rising order.
enum class Level : uint8_t {
  Trace,
  Debug,
  /// Output with no level of its own, such as `printf`'s.
  Unlevelled,
  Info,
  Warning,
  Error,
  /// The program does not go on after the log.
  Fatal
};

/// As the logger schema spells it.
constexpr const char *nameOf(Level Severity) {
  constexpr const char *Names[] = {"trace",   "debug", "none", "info",
                                   "warning", "error", "fatal"};
  return Names[static_cast<uint8_t>(Severity)];
}

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_LOGGERS_LEVEL_H
