//===--- Configuration.h - Reads .clang-tidy files --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PLAN_CONFIGURATION_H
#define LOGTIDY_CLI_PLAN_CONFIGURATION_H

#include "clang-tidy/ClangTidyModule.h"
#include "clang-tidy/ClangTidyOptions.h"
#include "plan/Overrides.h"
#include "policy/Confidence.h"
#include "policy/Selection.h"
#include "clang/Basic/LLVM.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"
#include <map>
#include <set>

namespace clang::tidy::logtidy::cli {

/// What governs the files of one folder.
struct Configuration {
  /// Whether the header filters let a finding through that is in \p Header, as
  /// Clang spells it.
  bool admits(StringRef Header) const;

  /// Their header filters are open, so that what `admits` hides can be counted.
  ClangTidyOptions Options;
  /// An empty one does nothing.
  std::string HeaderFilter;
  std::string ExcludeHeaderFilter;
  /// Those of logtidy's checks that are on, in order of name.
  std::vector<std::string> Checks;
  /// These three are applied after the parse, and Options lacks them. The first
  /// is the least that is reported.
  Confidence Least = Confidence::High;
  EntryPoints Entries;
  ExcludedPaths Excluded;
  /// Changes with any setting that could change a shard.
  std::string Digest;
  /// Changes with any that could change a parse.
  std::string ParseDigest;
};

/// Which lists give way to the recommended checks, of those that turn all of
/// logtidy's off without naming any.
enum class Fallback : uint8_t {
  None,
  /// Those that turn another check on, as `-*,bugprone-*` does.
  OtherChecks,
  /// Also `-*` by itself.
  All
};

/// Finds each file's configuration by clang-tidy's rules. Unlike clang-tidy, it
/// does not carry on past a name or a value of logtidy's that makes no sense.
class ConfigurationFinder {
public:
  /// \p File, if not empty, stands for the nearest .clang-tidy of every source.
  ConfigurationFinder(Overrides Flags, StringRef File);

  /// The result lives as long as this object.
  Expected<const Configuration &> find(StringRef Source, Fallback Lists);

  const Overrides &flags() const { return Flags; }
  /// What was ignored in the files that have been read.
  const std::set<std::string> &warnings() const { return Warnings; }

private:
  Expected<ClangTidyOptions> readLayers(StringRef Folder);
  llvm::Error selectChecks(Configuration &Result, Fallback Lists) const;
  llvm::Error checkValues(const ClangTidyOptions &Options,
                          StringRef Folder) const;

  ClangTidyCheckFactories Factories;
  Overrides Flags;
  std::string ConfigFile;
  llvm::StringSet<> KnownOptions;
  std::map<std::pair<std::string, Fallback>, Configuration> ByFolder;
  std::set<std::string> Warnings;
};

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PLAN_CONFIGURATION_H
