//===--- Compilers.h - Code that depends on the compiler --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_AST_COMPILERS_H
#define LOGTIDY_AST_COMPILERS_H

#include "clang/AST/DeclBase.h"
#include "llvm/ADT/DenseMap.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace clang::tidy::logtidy {

/// Whether Clang, which parses a file, and the file's own compiler may differ
/// in the macro \p Name, or in one that it is made of. Clang poses as GCC 4.2.
bool namesCompiler(const Preprocessor &PP, StringRef Name, unsigned Depth = 0);

/// Knows where an `#if` on such a macro chooses statements. Another compiler
/// may get code there that Clang has not seen.
class CompilerChoices {
public:
  explicit CompilerChoices(const Preprocessor &PP) : PP(PP) {}

  /// Whether there is such an `#if` within or around \p D.
  bool touch(const Decl &D);
  /// Whether there is one in its file.
  bool areNear(const Decl &D);

private:
  using Stretch = std::pair<size_t, size_t>;
  ArrayRef<Stretch> stretchesIn(FileID File);

  const Preprocessor &PP;
  llvm::DenseMap<FileID, std::vector<Stretch>> Stretches;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_AST_COMPILERS_H
