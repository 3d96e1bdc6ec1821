//===--- Compilers.h - Code that depends on the compiler --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_AST_COMPILERS_H
#define LOGTIDY_AST_COMPILERS_H

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringSet.h"
#include <vector>

namespace clang {
class Preprocessor;
} // namespace clang

namespace clang::tidy::logtidy {

/// Knows where Clang, which parses a file, and the file's own compiler may get
/// different code. Clang poses as GCC 4.2.
class CompilerChoices {
public:
  explicit CompilerChoices(const Preprocessor &PP) : PP(PP) {}

  /// Whether an `#if` on the compiler chooses statements within or around \p
  /// Code, or a macro that it uses.
  bool touch(SourceRange Code);
  /// Whether one chooses statements anywhere in the file of \p Loc.
  bool areNear(SourceLocation Loc);

  /// Whether one chooses output in \p Code that is not seen to end its line.
  bool mayOpenLineIn(SourceRange Code);

private:
  /// The text from such an `#if` to its `#endif`.
  struct Stretch {
    size_t Begin;
    size_t End;
    bool HasStatements = false;
    bool MayOpenLine = false;
  };

  /// Whether a stretch that overlaps \p Code has \p Trait, or with no trait,
  /// whether there is any.
  bool overlaps(SourceRange Code, bool Stretch::*Trait) const;
  void scanFiles();
  void scan(FileID File);
  /// Notes the macro that \p Text, which follows a `#define`, stands for.
  void define(StringRef Text);
  /// Whether \p Text uses a macro that depends on the compiler. \p IsTest if it
  /// is the text of an `#if`, where even a hint does.
  bool depends(StringRef Text, bool IsTest);
  bool dependsByName(StringRef Name, bool IsTest, llvm::StringSet<> &Seen);

  const Preprocessor &PP;
  bool IsScanned = false;
  llvm::DenseMap<FileID, std::vector<Stretch>> Stretches;
  /// The macros that such an `#if` defines, those that give some compiler a
  /// hint, as `LIKELY` does, and those that do more for some compiler.
  llvm::StringSet<> Chosen;
  llvm::StringSet<> Hints;
  llvm::StringSet<> MoreThanHints;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_AST_COMPILERS_H
