//===--- Relocation.h - From one checkout to another ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_RESULTS_RELOCATION_H
#define LOGTIDY_CLI_RESULTS_RELOCATION_H

#include "plan/Plan.h"
#include "results/Dependency.h"
#include "results/UnitResult.h"

namespace clang::tidy::logtidy::cli {

/// Carries results from the checkout that made them to the one that merges.
class Relocation {
public:
  Relocation(Checkout There, Checkout Here);

  /// Turns a path of the first checkout into that of the second.
  void apply(std::string &Path);

  /// Fails, naming the path, if a parse here would meet something other than
  /// those of \p Results did, which are not relocated yet. This machine need
  /// not have every library's headers, or the same: those go into \p
  /// Unconfirmed.
  llvm::Error verify(Dependencies RestsOn, ArrayRef<UnitResult> Results,
                     std::set<std::string> &Unconfirmed);

private:
  std::string relocate(StringRef Path) const;
  bool isOwn(StringRef Path) const;
  bool hasContents(StringRef File, StringRef Digest) const;
  /// How the disk here differs from what \p D found, or "".
  std::string changeOf(const Dependency &D, bool IsUsers,
                       std::set<std::string> &Unconfirmed) const;

  Checkout There;
  Checkout Here;
  bool IsInPlace;
  std::string Repository;
  llvm::StringMap<std::string> Known;
};

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_RESULTS_RELOCATION_H
