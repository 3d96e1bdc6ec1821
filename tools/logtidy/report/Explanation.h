//===--- Explanation.h - The output of logtidy explain ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_REPORT_EXPLANATION_H
#define LOGTIDY_CLI_REPORT_EXPLANATION_H

#include "results/Inventory.h"

namespace clang::tidy::logtidy::cli {

/// Prints the evidence for and against \p Log, and its outcome, for each check.
/// \p Checks are those that are on. Paths below \p Folder are relative to it.
/// With \p HasRun, it also says what the logs of that run show.
void printExplanation(const Inventory &All, const ListedStatement &Log,
                      const std::set<std::string> &Checks, bool HasRun,
                      StringRef Folder, raw_ostream &OS);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_REPORT_EXPLANATION_H
