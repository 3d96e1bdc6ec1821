//===--- Includes.h - Adding the header that a fix needs --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FIXES_INCLUDES_H
#define LOGTIDY_FIXES_INCLUDES_H

#include "sites/LogUnit.h"
#include "clang/Basic/Diagnostic.h"

namespace clang::tidy::logtidy {

/// Finds where an `#include` can go. Unlike clang-tidy's IncludeInserter, which
/// sorts it in among the others, this keeps it out of `#if` and `extern "C"`
/// blocks, and behind the feature macros that a file defines first.
class IncludePlacer {
public:
  explicit IncludePlacer(const LogUnit &U) : U(U) {}

  /// The edit that makes `<Header>` available at \p Loc in \p B. It is null if
  /// the file includes it already, and absent if there is no place for it.
  std::optional<FixItHint> insertionFor(StringRef Header, SourceLocation Loc,
                                        const Body &B);

private:
  /// A place among the directives that open a file.
  struct Slot {
    unsigned Offset;
    /// Where the conditional block that holds it ends.
    unsigned ValidUntil;
    /// The header that the line before it includes, if any.
    StringRef Included;
  };

  ArrayRef<Slot> slotsOf(FileID File);

  const LogUnit &U;
  llvm::DenseMap<FileID, std::vector<Slot>> Slots;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FIXES_INCLUDES_H
