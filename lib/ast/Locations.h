//===--- Locations.h - Source locations as plain data -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_AST_LOCATIONS_H
#define LOGTIDY_AST_LOCATIONS_H

#include "summary/Summary.h"
#include "clang/Basic/SourceManager.h"

namespace clang::tidy::logtidy {

/// Converts between Clang's locations and those that summaries store.
class Locator {
public:
  explicit Locator(SourceManager &SM) : SM(SM) {}

  /// Where \p Loc is written, or where the macro that holds it is used.
  Location locate(SourceLocation Loc) const;
  /// The same path however the file was reached.
  StringRef pathOf(SourceLocation Loc) const;
  /// Opens the file if the unit does not include it. Invalid if it is gone.
  SourceLocation find(const Location &Where) const;

private:
  SourceManager &SM;
  mutable llvm::DenseMap<FileID, StringRef> Paths;
  mutable llvm::StringMap<FileID> Files;
};

/// What ends the first line of \p File.
StringRef lineEndOf(FileID File, const SourceManager &SM);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_AST_LOCATIONS_H
