//===--- Cadence.h - How often a framework calls a function -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_LOGGERS_CADENCE_H
#define LOGTIDY_LOGGERS_CADENCE_H

#include <cstdint>

namespace clang::tidy::logtidy {

enum class Cadence : uint8_t {
  /// For each layer or step, and each call does the same work.
  Layer,
  /// These two bring other data each time.
  Message,
  Request,
  /// Whenever a timer fires.
  Tick,
  /// Now and then, as a service is. What it stores may change at any time.
  Event
};

/// As the schema of frameworks spells it.
constexpr const char *nameOf(Cadence Runs) {
  constexpr const char *Names[] = {"layer", "message", "request", "tick",
                                   "event"};
  return Names[static_cast<uint8_t>(Runs)];
}

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_LOGGERS_CADENCE_H
