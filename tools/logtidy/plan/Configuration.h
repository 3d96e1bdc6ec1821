//===--- Configuration.h - Reads .clang-tidy files --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PLAN_CONFIGURATION_H
#define LOGTIDY_CLI_PLAN_CONFIGURATION_H

#include "clang-tidy/ClangTidyModule.h"
#include "clang-tidy/ClangTidyOptions.h"
#include "policy/Confidence.h"
#include "clang/Basic/LLVM.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"
#include <map>

namespace clang::tidy::logtidy::cli {

/// What governs the files of one folder.
struct Configuration {
  ClangTidyOptions Options;
  /// Those of logtidy's checks that are on, in order of name.
  std::vector<std::string> Checks;
  /// The least that is reported. It changes no result of a parse.
  Confidence Least = Confidence::High;
  /// Changes with any setting that could change a result.
  std::string Digest;
};

/// Finds each file's configuration by clang-tidy's rules. Unlike clang-tidy, it
/// does not carry on past a file or a name that it cannot make sense of.
class ConfigurationFinder {
public:
  /// \p Checks is added to each configuration's list. \p File, if not empty,
  /// stands for the nearest .clang-tidy of every source.
  ConfigurationFinder(StringRef Checks, StringRef File);

  /// The result lives as long as this object.
  Expected<const Configuration &> find(StringRef Source);

private:
  Expected<ClangTidyOptions> readLayers(StringRef Folder) const;
  llvm::Error selectChecks(Configuration &Result) const;
  llvm::Error checkValues(const ClangTidyOptions &Options,
                          StringRef Folder) const;

  ClangTidyCheckFactories Factories;
  std::string ExtraChecks;
  std::string ConfigFile;
  llvm::StringSet<> KnownOptions;
  std::map<std::string, Configuration> ByFolder;
};

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PLAN_CONFIGURATION_H
