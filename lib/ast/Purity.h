//===--- Purity.h - What evaluating code can do -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_AST_PURITY_H
#define LOGTIDY_AST_PURITY_H

#include "ast/Unit.h"

namespace clang::tidy::logtidy {

enum class Effect : uint8_t {
  /// It is shown to change nothing.
  None,
  Unknown,
  /// It is known to change something.
  Evident
};

/// What changes if \p S is evaluated more or fewer times. It looks into visible
/// callees. The project's functions that are out of sight are unknown, or else
/// are added to \p Unseen, for the caller to ask about.
Effect effectOf(const Unit &U, const Stmt *S,
                SmallVectorImpl<const FunctionDecl *> *Unseen = nullptr);

inline bool isPure(const Unit &U, const Expr *E) {
  return effectOf(U, E) == Effect::None;
}

/// Whether a call of \p Function changes nothing.
bool isPure(const Unit &U, const Body &Function);

/// Whether \p Node itself, without its operands, is shown to change nothing, to
/// return, and not to meet another thread. Other code can then move past it.
bool isInert(const Unit &U, const Stmt *Node);
/// The same for a call of \p Function.
bool isInert(const Unit &U, const Body &Function);
/// The same for \p E with its operands. \p Unseen is as for effectOf().
bool isWhollyInert(const Unit &U, const Expr *E,
                   SmallVectorImpl<const FunctionDecl *> *Unseen = nullptr);

/// Whether \p Target is a local of its own function, or a part of one. What a
/// lambda captures is not, nor what an iterator, a span or a pointer leads to.
bool isOwnStorage(const Expr *Target);

/// Whether the end of an object of type \p Type can have no visible effect.
bool endsQuietly(QualType Type);

/// Whether \p E, in \p B, is sure to have a value where a test that it stands
/// behind has failed: it follows no pointer, and reads nothing that is unset.
bool isAlwaysDefined(const Body &B, const Expr *E);

/// The function that \p Call is sure to run. Null for an indirect call, and for
/// a virtual or a weak function, which may be overridden.
const FunctionDecl *certainCallee(const CallExpr &Call);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_AST_PURITY_H
