//===--- RepeatCheck.h - Logs that repeat in hot code -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CHECKS_REPEAT_REPEATCHECK_H
#define LOGTIDY_CHECKS_REPEAT_REPEATCHECK_H

#include "tidy/LogtidyCheck.h"

namespace clang::tidy::logtidy {

/// Finds a message that hot code prints again and again. It is registered as
/// `logtidy-hot-loop` and as `logtidy-per-layer`, which differ only in what
/// makes code hot. RepeatRules.def has the conditions.
class RepeatCheck : public LogtidyCheck {
public:
  using LogtidyCheck::LogtidyCheck;

private:
  void checkUnit(Analysis &A) override;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_CHECKS_REPEAT_REPEATCHECK_H
