//===--- Conclusion.h - From candidates to findings -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_RESULTS_CONCLUSION_H
#define LOGTIDY_CLI_RESULTS_CONCLUSION_H

#include "results/UnitResult.h"

namespace clang::tidy::logtidy::cli {

/// The summaries of those units that were analysed.
std::vector<const UnitSummary *>
summariesOf(ArrayRef<const UnitResult *> Results);

/// The candidates of \p Results that hold for \p Whole, their program, each
/// only once. They are in falling order of confidence, and then in order of
/// place. Those that a filter hides are among them.
std::vector<Finding> conclude(const Program &Whole,
                              ArrayRef<const UnitResult *> Results);
std::vector<Finding> conclude(ArrayRef<const UnitResult *> Results);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_RESULTS_CONCLUSION_H
