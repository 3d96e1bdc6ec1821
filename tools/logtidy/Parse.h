//===--- Parse.h - Runs the checks on one unit ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_TOOLS_PARSE_H
#define LOGTIDY_TOOLS_PARSE_H

#include "Observations.h"
#include "Plan.h"
#include "UnitResult.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace clang::tidy::logtidy::cli {

/// Contents that stand for those on disk, by real path.
using Substitutes = llvm::StringMap<std::string>;

/// Parses \p U and runs its checks. This changes the working directory, and may
/// crash or hang, so it is for a child process. \p Prepare is called before the
/// first token is read.
UnitResult
parseUnit(const Unit &U, const Substitutes &Contents, Observations &Observed,
          llvm::function_ref<void(Preprocessor &)> Prepare = nullptr);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_TOOLS_PARSE_H
