//===--- Batch.h - Gets a result for each unit ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PARSE_BATCH_H
#define LOGTIDY_CLI_PARSE_BATCH_H

#include "parse/Cache.h"
#include "parse/Parse.h"
#include "parse/ParseOptions.h"

namespace clang::tidy::logtidy::cli {

struct Batch {
  /// One for each unit, in their order.
  std::vector<UnitResult> Results;
  size_t FromCache = 0;
  /// Those of all the results together, if they were asked for.
  Dependencies RestsOn = {};
  /// Why a unit was parsed without the help of another, by its number.
  std::map<size_t, std::string> Unshared = {};
};

/// Parses each of \p Units that \p Stored, if there is one, has no result for.
/// A unit that crashes or hangs spoils only its own result.
Batch analyse(ArrayRef<PlannedUnit> Units, ParseOptions Parsing, Cache *Stored,
              const Substitutes &Contents = {});

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PARSE_BATCH_H
