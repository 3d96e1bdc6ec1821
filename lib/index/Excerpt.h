//===--- Excerpt.h - What one unit needs of an index ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_INDEX_EXCERPT_H
#define LOGTIDY_INDEX_EXCERPT_H

#include "index/Index.h"

namespace clang::tidy::logtidy {

/// Enough of a program to judge the logs of one unit, which may have been
/// edited since: the best paths that lead to them, the functions that the unit
/// calls, and what the solver concluded of each.
struct Excerpt {
  /// Outlines, with only the calls that lie on those paths. The unit's own
  /// functions are not among them.
  UnitSummary Others;
  Solution Solved;
  /// The unit's functions as they were, if a log has shown one of their sites.
  UnitSummary Observed;
};

Expected<Excerpt> excerptFor(const UnitSummary &Fresh, const Index &From);

/// A unit with the conducts of \p Calls, and of all that those call.
Expected<UnitSummary> conductsBehind(ArrayRef<UnseenCall> Calls,
                                     const Index &From);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_INDEX_EXCERPT_H
