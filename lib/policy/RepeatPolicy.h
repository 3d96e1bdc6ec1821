//===--- RepeatPolicy.h - Which repeats are worth a finding -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_POLICY_REPEATPOLICY_H
#define LOGTIDY_POLICY_REPEATPOLICY_H

#include "policy/Assessment.h"

namespace clang::tidy::logtidy {

/// What is wrong with a log that repeats. It decides which fix is right.
enum class RepeatKind : uint8_t {
  /// It states a condition, which is news once.
  Standing,
  /// It comes from a busy poll.
  Flood,
  /// It reports an error, and the code carries on.
  SwallowedError,
  /// It is a marker or a dump above the DEBUG level.
  LeftoverDebugging
};

/// What \p Site would be if it were hot. None if its own function shows that it
/// is no fault, however it is called. If it \p MayBeObserved, a run can
/// overrule its function, unless it is no log at all.
std::optional<RepeatKind> classifyRepeat(const SiteSummary &Site,
                                         bool MayBeObserved);

/// How one of the two checks for repeats sees a site.
struct RepeatAssessment : Assessment {
  llvm::StringRef Check;
  SiteInstance Instance;
};

/// The best that any of \p Checks can say of any instantiation of the site at
/// \p Where. Among equals, the earlier check has it. None if there is no site.
std::optional<RepeatAssessment>
assessRepeat(const Program &P, const Location &Where,
             llvm::ArrayRef<std::string> Checks);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_POLICY_REPEATPOLICY_H
