//===--- OnceMisuseCheck.h - Once-guards that do not work -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CHECKS_ONCE_MISUSE_ONCEMISUSECHECK_H
#define LOGTIDY_CHECKS_ONCE_MISUSE_ONCEMISUSECHECK_H

#include "tidy/LogtidyCheck.h"

namespace clang::tidy::logtidy {

/// Finds log-once guards that do not limit, that hide a different message, that
/// skip a side effect, or whose plain flag several threads share.
class OnceMisuseCheck : public LogtidyCheck {
public:
  using LogtidyCheck::LogtidyCheck;

private:
  void checkUnit(Analysis &A) override;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_CHECKS_ONCE_MISUSE_ONCEMISUSECHECK_H
