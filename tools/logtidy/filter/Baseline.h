//===--- Baseline.h - Findings that are already known -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_FILTER_BASELINE_H
#define LOGTIDY_CLI_FILTER_BASELINE_H

#include "results/Findings.h"
#include "llvm/Support/Error.h"

namespace clang::tidy::logtidy::cli {

/// What stays of a finding when its lines move.
struct BaselineEntry {
  std::string Check;
  std::string File;
  std::string Function;
  std::string Statement;
  /// It came from a log, so a run with none cannot tell that it is stale.
  bool IsObserved = false;
};

using Baseline = std::vector<BaselineEntry>;

Baseline makeBaseline(ArrayRef<Finding> Findings);

/// On disk, paths lead from the baseline's own folder.
Expected<Baseline> readBaseline(StringRef Path);
llvm::Error writeBaseline(StringRef Path, Baseline Entries);

struct BaselineMatch {
  /// For each finding, whether an entry stands for it.
  std::vector<bool> IsKnown;
  /// The entries that stand for none.
  Baseline Stale;
};

/// Pairs each entry with at most one finding, the closest pairs first.
BaselineMatch matchBaseline(ArrayRef<Finding> Findings, Baseline Entries);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_FILTER_BASELINE_H
