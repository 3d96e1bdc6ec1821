//===--- Assessment.h - The rules that hold for a repeat --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_POLICY_ASSESSMENT_H
#define LOGTIDY_POLICY_ASSESSMENT_H

#include "policy/RepeatRules.h"

namespace clang::tidy::logtidy {

/// An outcome, and the rules that led to it.
struct Assessment {
  explicit Assessment(RepeatFacts Known);

  /// The sentence of \p Applied, at the place that it is about.
  LocatedNote describe(const RepeatRule &Applied) const;

  /// Whether it stays silent, however often a run prints it.
  bool isNoLog() const;

  RepeatFacts Facts;
  Confidence Outcome = Confidence::High;
  /// What the outcome would be with no log.
  Confidence FromCode = Confidence::High;
  /// All that hold, in the order of the table, and the one that decides.
  llvm::SmallVector<const RepeatRule *, 8> Rules;
  const RepeatRule *Decisive = nullptr;
  /// The more evidence, the higher.
  int Rank = 0;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_POLICY_ASSESSMENT_H
