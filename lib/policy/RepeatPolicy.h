//===--- RepeatPolicy.h - Which repeats are worth a finding -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_POLICY_REPEATPOLICY_H
#define LOGTIDY_POLICY_REPEATPOLICY_H

#include "policy/Verdict.h"

namespace clang::tidy::logtidy {

/// What is wrong with a log that repeats. It decides which fix is right.
enum class RepeatKind : uint8_t {
  /// It states a condition, which is news once.
  Standing,
  /// It comes from a busy poll, or once for each element of one object.
  Flood,
  /// It reports an error, and the code carries on.
  SwallowedError,
  /// It is a marker or a dump above the DEBUG level.
  LeftoverDebugging
};

/// What \p Site would be if it were hot. None if its own function shows that it
/// is no fault, however it is called.
std::optional<RepeatKind> classifyRepeat(const SiteSummary &Site);

/// The start of the message and the witness, if \p Instance repeats for the
/// given reason and a maintainer would want to know.
std::optional<Verdict> judgeRepeat(const Program &P, SiteInstance Instance,
                                   Heat Reason);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_POLICY_REPEATPOLICY_H
