//===--- Parse.h - Runs the checks on one unit ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PARSE_PARSE_H
#define LOGTIDY_CLI_PARSE_PARSE_H

#include "parse/DiskWatch.h"
#include "parse/SystemCode.h"
#include "plan/Plan.h"
#include "results/UnitResult.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace clang::tidy::logtidy::cli {

/// Contents that stand for those on disk, by real path.
using Substitutes = llvm::StringMap<std::string>;

/// Parses \p U, and those of its device passes that matter, and runs its
/// checks. This changes the working directory, and may crash or hang, so it is
/// for a child process. \p Prepare is called before the first token is read.
UnitResult
parseUnit(const PlannedUnit &U, const Substitutes &Contents, DiskWatch &Watch,
          Thrift Level,
          llvm::function_ref<void(Preprocessor &)> Prepare = nullptr);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PARSE_PARSE_H
