//===--- SharedParse.h - One parse for what units share ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PARSE_SHAREDPARSE_H
#define LOGTIDY_CLI_PARSE_SHAREDPARSE_H

#include "parse/Parse.h"

namespace clang::tidy::logtidy::cli {

/// What a shared parse asks of the process that runs it.
struct SharingHost {
  /// Forks one process for each of \p Count branches, and returns in each with
  /// its number. It does not return in the process that calls it.
  llvm::function_ref<size_t(size_t Count)> Branch;
  /// Tells the user why the unit at \p Position gains nothing from the others.
  llvm::function_ref<void(size_t Position, const Twine &Reason)> Excuse;
};

/// The same for units that differ in nothing but their file.
std::string sharingKey(const PlannedUnit &U);

/// Parses \p Units, which have one key, reading once the headers that they
/// begin with in common. Where they part ways the process forks, so each unit
/// inherits the very state that its own parse would have reached. At the higher
/// \p Level, it has the same headers, but may have had standard ones later.
///
/// This returns in one process for each unit, with its position and its result.
/// A unit whose tokens might be other than in a parse of its own gets no
/// result, and is left for `parseUnit`. So should one be whose result is a
/// failure.
std::pair<size_t, UnitResult> parseTogether(ArrayRef<const PlannedUnit *> Units,
                                            const Substitutes &Contents,
                                            DiskWatch &Watch, Thrift Level,
                                            SharingHost Host);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PARSE_SHAREDPARSE_H
