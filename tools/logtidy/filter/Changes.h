//===--- Changes.h - What Git says has changed ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_FILTER_CHANGES_H
#define LOGTIDY_CLI_FILTER_CHANGES_H

#include "results/Findings.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

namespace clang::tidy::logtidy::cli {

/// A first and a last line.
using LineRange = std::pair<unsigned, unsigned>;

/// The lines that \p Patch adds, by their new numbers. It is a unified diff of
/// one file, with no lines of context.
std::vector<LineRange> addedLines(StringRef Patch);

/// The difference between a revision and the work tree. Paths are real paths.
class Changes {
public:
  /// Compares the work tree that holds \p Folder with \p Revision.
  static Expected<Changes> since(StringRef Revision, StringRef Folder);

  /// Whether the revision lacks \p File, under any name.
  bool isNew(StringRef File) const { return Added.contains(File); }

  /// What the revision held in those of \p Files that have changed since, and
  /// in any sources that have been deleted or renamed.
  Expected<llvm::StringMap<std::string>>
  formerContents(const llvm::StringMap<std::string> &Files) const;

  /// Whether a line of the log that \p F reports is new or changed.
  Expected<bool> touches(const Finding &F);

private:
  llvm::Error readStatuses();
  Expected<std::vector<LineRange>> readChangedLines(StringRef File) const;

  std::string Root;
  std::string Commit;
  llvm::StringSet<> Added;
  llvm::StringSet<> Removed;
  /// Each modified or renamed file, with its path in the revision.
  llvm::StringMap<std::string> FormerPaths;
  llvm::StringMap<std::vector<LineRange>> ChangedLines;
};

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_FILTER_CHANGES_H
