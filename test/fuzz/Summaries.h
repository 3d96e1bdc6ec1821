//===--- Summaries.h - The solver's input, for fuzzing ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_TEST_FUZZ_SUMMARIES_H
#define LOGTIDY_TEST_FUZZ_SUMMARIES_H

#include "summary/SummaryIO.h"
#include "support/JSON.h"

namespace clang::tidy::logtidy {

/// The summaries in \p Text, if that is a JSON list of them.
inline std::optional<std::vector<UnitSummary>>
summariesIn(llvm::StringRef Text) {
  const auto List = llvm::expectedToOptional(parseJSON(Text));
  std::vector<UnitSummary> Units;
  if (llvm::json::Path::Root Root; !List || !fromJSON(*List, Units, Root))
    return std::nullopt;
  return Units;
}

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_TEST_FUZZ_SUMMARIES_H
