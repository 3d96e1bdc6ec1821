//===--- Cache.h - Results kept between runs --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PARSE_CACHE_H
#define LOGTIDY_CLI_PARSE_CACHE_H

#include "plan/Plan.h"
#include <optional>

namespace clang::tidy::logtidy::cli {

/// A UnitResult and its dependencies, each as it is encoded.
struct EncodedResult {
  std::string Result;
  std::string RestsOn;
};

/// A folder with one file for each unit. A file is replaced in one step and
/// carries its own checksum, so runs may share the folder without a lock.
class Cache {
public:
  /// A run that does not share headers trusts no result of one that does.
  Cache(StringRef Folder, bool Shares);

  /// What was stored for \p U, if nothing it rests on has changed.
  std::optional<EncodedResult> load(const PlannedUnit &U);

  /// A failure costs only time, so the first is a warning.
  void store(const PlannedUnit &U, const EncodedResult &Parsed);

private:
  std::string entryPath(const PlannedUnit &U) const;
  std::string checksum(const PlannedUnit &U, StringRef Body) const;
  llvm::Error createFolder() const;
  bool allHold(StringRef RestsOn);

  std::string Folder;
  /// This very program, and the environment that Clang reads.
  std::string Setting;
  /// Whether each dependency holds. The disk is asked once.
  llvm::StringMap<bool> Verdicts;
  bool Writable = true;
};

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PARSE_CACHE_H
