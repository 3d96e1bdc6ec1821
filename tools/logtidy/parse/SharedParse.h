//===--- SharedParse.h - One parse for what units share ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PARSE_SHAREDPARSE_H
#define LOGTIDY_CLI_PARSE_SHAREDPARSE_H

#include "parse/Parse.h"

namespace clang::tidy::logtidy::cli {

/// Forks one process for each of \p Count branches, and returns in each with
/// its number. It does not return in the process that calls it.
using Brancher = llvm::function_ref<size_t(size_t Count)>;

/// The same for units that differ in nothing but their file.
std::string sharingKey(const PlannedUnit &U);

/// Parses \p Units, which have one key, reading once the headers that they
/// begin with in common. Where they part ways the process forks, so each unit
/// inherits the very state that its own parse would have reached.
///
/// This returns in one process for each unit, with its position and its result.
/// A unit that has an error, or whose tokens might be other than in a parse of
/// its own, gets no result, and is left for `parseUnit`.
std::pair<size_t, UnitResult> parseTogether(ArrayRef<const PlannedUnit *> Units,
                                            const Substitutes &Contents,
                                            Observations &Observed,
                                            Brancher Branch);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PARSE_SHAREDPARSE_H
