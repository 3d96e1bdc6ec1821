//===--- OutOfScopeCheck.h - logtidy-out-of-scope ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CHECKS_OUT_OF_SCOPE_OUTOFSCOPECHECK_H
#define LOGTIDY_CHECKS_OUT_OF_SCOPE_OUTOFSCOPECHECK_H

#include "out-of-scope/ParseRecord.h"
#include "tidy/LogtidyCheck.h"

namespace clang::tidy::logtidy {

/// Finds logs that print a variable on a path where it has no real value.
///
/// For the user-facing documentation, see docs/checks/out-of-scope.md.
class OutOfScopeCheck : public LogtidyCheck {
public:
  using LogtidyCheck::LogtidyCheck;

  void registerPPCallbacks(const SourceManager &SM, Preprocessor *PP,
                           Preprocessor *ModuleExpanderPP) override;

private:
  void checkUnit(Analysis &A) override;

  std::optional<ParseRecord> Parse;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_CHECKS_OUT_OF_SCOPE_OUTOFSCOPECHECK_H
