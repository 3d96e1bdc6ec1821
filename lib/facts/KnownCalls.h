//===--- KnownCalls.h - Functions whose every call is in sight --*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FACTS_KNOWNCALLS_H
#define LOGTIDY_FACTS_KNOWNCALLS_H

#include "ast/Unit.h"

namespace clang::tidy::logtidy {

/// The calls of the functions that only this unit can name.
class KnownCalls {
public:
  explicit KnownCalls(const Unit &U) : U(U) {}

  /// Whether the constants that each caller passes keep \p S from running:
  ///
  ///   static void reverse(int Polynomial) { if (Polynomial < 2) S; }
  ///   reverse(0x07);
  bool ruleOut(const Body &B, const Stmt *S);

private:
  /// Empty if \p Function is also used in another way.
  ArrayRef<const CallExpr *> callsOf(const FunctionDecl &Function);

  const Unit &U;
  /// Is filled on first use. A null call stands for any other use.
  std::optional<llvm::DenseMap<const Decl *, SmallVector<const CallExpr *, 2>>>
      Uses;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FACTS_KNOWNCALLS_H
