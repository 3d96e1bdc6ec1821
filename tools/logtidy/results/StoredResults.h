//===--- StoredResults.h - Results in a file --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_RESULTS_STOREDRESULTS_H
#define LOGTIDY_CLI_RESULTS_STOREDRESULTS_H

#include "results/Dependency.h"
#include "results/UnitResult.h"
#include "support/Input.h"

namespace clang::tidy::logtidy::cli {

/// What a shard holds, or the summary of one source. The file is JSON Lines:
/// the header, the dependencies, the results, and a line that shows it to be
/// whole.
struct StoredResults {
  /// An object, with "format" and "version".
  llvm::json::Value Header = nullptr;
  Dependencies RestsOn;
  std::vector<UnitResult> Results;
};

llvm::Error writeResults(StringRef Path, StoredResults Stored);

/// \p Accept is asked about the header, before the rest is read.
Expected<StoredResults>
readResults(const Input &In,
            llvm::function_ref<llvm::Error(const llvm::json::Value &)> Accept);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_RESULTS_STOREDRESULTS_H
