//===--- Selection.h - The options that a parse does not need ---*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_POLICY_SELECTION_H
#define LOGTIDY_POLICY_SELECTION_H

#include "summary/Summary.h"
#include "clang/Basic/LLVM.h"
#include "llvm/Support/GlobPattern.h"
#include <map>
#include <memory>

namespace clang::tidy::logtidy {

/// One entry of an option's list.
struct OptionGlob {
  static Expected<OptionGlob> create(StringRef Text);

  /// Pattern refers to this.
  std::shared_ptr<const std::string> Text;
  llvm::GlobPattern Pattern;
  /// False for an entry that starts with `-`.
  bool Adds;
  /// As the user wrote it; empty for a built-in one.
  std::string Written = {};
};

/// The functions that run for each layer, going by their names.
class EntryPoints {
public:
  /// Starts with the built-in names.
  EntryPoints();

  /// Takes the value of logtidy.EntryPoints.
  llvm::Error add(StringRef List);

  /// Gives the functions of \p Unit their roles. Returns the entry points that
  /// the user named, and whether each is among them.
  std::map<std::string, bool> assignRoles(UnitSummary &Unit) const;

private:
  std::vector<OptionGlob> Globs;
};

/// The files in which nothing is reported.
class ExcludedPaths {
public:
  /// Takes the value of logtidy.ExcludePaths.
  llvm::Error add(StringRef List);

  bool contains(StringRef Path) const;

private:
  std::vector<OptionGlob> Globs;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_POLICY_SELECTION_H
