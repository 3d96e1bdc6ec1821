//===--- Guards.h - What limits a statement ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FACTS_GUARDS_GUARDS_H
#define LOGTIDY_FACTS_GUARDS_GUARDS_H

#include "facts/guards/Flags.h"
#include "summary/Summary.h"

namespace clang::tidy::logtidy {

/// A guard that lets exactly one pass through, or is meant to.
struct OnceGuard {
  /// The statement or call that guards.
  const Stmt *Owner = nullptr;
  /// The body that holds it, which for a lambda may be the enclosing one.
  const Body *Within = nullptr;
  /// Has no variable for a macro, a `call_once` or a static initialiser.
  Flag State;
  /// One shot serves the whole program, not each object or call.
  bool IsStatic = false;
};

/// All that stands between a function's entry and a statement in it.
struct Guard {
  GuardKind Kind = GuardKind::None;
  /// The innermost once-guard, whether or not it works.
  std::optional<OnceGuard> Once;
  /// The CUDA indices that the conditions fix.
  unsigned FixedIndices = 0;
  /// The statement that limits.
  const Stmt *Owner = nullptr;
  /// If set, the limit is sure only for what this branch holds.
  const Scope *OnlyIn = nullptr;
};

class GuardFinder {
public:
  explicit GuardFinder(const LogUnit &U) : U(U), Flags(U) {}

  Guard of(const Body &B, const Stmt *S);
  Guard of(const Body &B, const LogSite &Site);

private:
  Guard ofScope(const Body &B, const Scope *Within);
  Guard ofLambda(const Body &B);
  unsigned judge(const Body &B, const Scope &Within, const Test &T,
                 Guard &Result);

  const LogUnit &U;
  FlagFinder Flags;
  llvm::DenseMap<const Scope *, Guard> Known;
};

/// Whether \p Function can run on a GPU.
bool isDeviceCode(const FunctionDecl *Function);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FACTS_GUARDS_GUARDS_H
