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

/// Reads a file in \p Format, of \p Version or earlier, and its header into
/// \p Header.
template <typename T>
Expected<StoredResults> readResults(const Input &In, StringRef Format,
                                    int64_t Version, T &Header) {
  return readResults(In, [&](const llvm::json::Value &First) {
    if (llvm::Error Error = In.checkVersion(First, Format, Version))
      return Error;
    return In.convert(First, Header);
  });
}

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_RESULTS_STOREDRESULTS_H
