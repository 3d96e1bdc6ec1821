//===--- Cache.h - Results kept between runs --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PARSE_CACHE_H
#define LOGTIDY_CLI_PARSE_CACHE_H

#include "parse/Observations.h"
#include "plan/Plan.h"
#include "results/UnitResult.h"
#include <optional>

namespace clang::tidy::logtidy::cli {

/// A folder with one file for each unit. A file is replaced in one step and
/// carries its own checksum, so runs may share the folder without a lock.
class Cache {
public:
  explicit Cache(StringRef Folder);

  /// The result that was stored for \p U, if nothing it rests on has changed.
  std::optional<UnitResult> load(const PlannedUnit &U);

  /// \p Result is encoded. A failure costs only time, so the first is a
  /// warning.
  void store(const PlannedUnit &U, StringRef Result, StringRef Observed);

private:
  std::string entryPath(const PlannedUnit &U) const;
  std::string checksum(const PlannedUnit &U, StringRef Body) const;
  llvm::Error createFolder() const;

  std::string Folder;
  /// This very program, and the environment that Clang reads.
  std::string Setting;
  ObservationChecker Checker;
  bool Writable = true;
};

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PARSE_CACHE_H
