//===--- SourceSummary.h - One source's result, by itself -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_RESULTS_SOURCESUMMARY_H
#define LOGTIDY_CLI_RESULTS_SOURCESUMMARY_H

#include "plan/Plan.h"
#include "results/Dependency.h"
#include "results/UnitResult.h"
#include <deque>

namespace clang::tidy::logtidy::cli {

/// Stores \p Result so that merging needs no compile database. Paths lead from
/// the working directory, so the bytes are the same in every checkout and
/// sandbox.
llvm::Error writeSourceSummary(StringRef Path, const PlannedUnit &U,
                               UnitResult Result, const Dependencies &RestsOn);

/// Whether the file at \p Path starts as such a summary does.
bool isSourceSummary(StringRef Path);

/// The program that some summaries make up, in the working directory.
struct SummarisedProgram {
  /// Its units have no commands.
  Plan Work;
  std::deque<Configuration> Configurations;
  std::vector<UnitResult> Results;
};

/// One whose source or header has changed is an error.
llvm::Error readSourceSummaries(ArrayRef<std::string> Paths,
                                SummarisedProgram &Whole);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_RESULTS_SOURCESUMMARY_H
