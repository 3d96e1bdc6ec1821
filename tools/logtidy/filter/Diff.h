//===--- Diff.h - The findings that a change brought ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_FILTER_DIFF_H
#define LOGTIDY_CLI_FILTER_DIFF_H

#include "filter/Changes.h"
#include "parse/Batch.h"

namespace clang::tidy::logtidy::cli {

/// For each of \p Findings, whether the change wrote its log or made it a
/// fault.
///
/// The second is decided exactly: the units that read a changed file are parsed
/// again as they were, and the findings of that program are subtracted.
Expected<std::vector<bool>> findIntroduced(ArrayRef<Finding> Findings,
                                           Changes &Change,
                                           ArrayRef<PlannedUnit> Units,
                                           ArrayRef<UnitResult> Results,
                                           ParseOptions Parsing);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_FILTER_DIFF_H
