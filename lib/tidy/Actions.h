//===--- Actions.h - What an editor offers for a finding --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_TIDY_ACTIONS_H
#define LOGTIDY_TIDY_ACTIONS_H

#include "clang/Basic/Diagnostic.h"

namespace clang::tidy::logtidy {

/// Ends the title of a fix that needs judgement.
constexpr StringRef CheckFirstSuffix = " (check first)";
/// Begins the title of the action that hides a finding.
constexpr StringRef NoLintPrefix = "Add NOLINT for ";

/// Adds the comment that hides the findings of \p Check at \p Loc.
FixItHint noLintFor(StringRef Check, SourceLocation Loc,
                    const SourceManager &SM, const LangOptions &Language);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_TIDY_ACTIONS_H
