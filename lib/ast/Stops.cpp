//===--- Stops.cpp - Where execution does not go on -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/Stops.h"
#include "ast/Macros.h"
#include "vocabulary/Vocabulary.h"
#include "clang/Basic/CharInfo.h"

namespace clang::tidy::logtidy {

static bool neverReturns(const Unit &U, const FunctionDecl *Function,
                         unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 3;
  if (!Function || Depth > MaxDepth)
    return false;
  if (Function->isNoReturn())
    return true;
  const Body *Definition = U.bodyOf(Function);
  if (!Definition)
    return Function->getReturnType()->isVoidType() &&
           names().Exit.occursIn(nameOf(Function));
  const auto *Block = dyn_cast<CompoundStmt>(Definition->owner().getBody());
  if (!Block || Block->body_empty() || !Definition->returns().empty())
    return false;
  const auto *Last = dyn_cast<Expr>(Block->body_back());
  if (!Last)
    return false;
  const auto *Call = dyn_cast<CallExpr>(Last->IgnoreImplicit());
  return isa<CXXThrowExpr>(Last->IgnoreImplicit()) ||
         (Call && neverReturns(U, Call->getDirectCallee(), Depth + 1));
}

/// Whether \p E builds a message in a temporary whose destructor aborts.
static bool destroysFatalTemporary(const Body &B, const Expr *E) {
  const Stmt *Parent = B.writtenParent(E);
  if (!isa<CallExpr, CXXConstructExpr>(E) ||
      isa_and_nonnull<CallExpr, MemberExpr, CXXConstructExpr>(Parent))
    return false;
  return llvm::any_of(B.nodes(E), [&](const Stmt *S) {
    const auto *Construct = dyn_cast<CXXConstructExpr>(S);
    return Construct && B.scope(S) == B.scope(E) &&
           Construct->getConstructor()->getParent()->isAnyDestructorNoReturn();
  });
}

/// Whether \p E is what `NDEBUG` leaves of `assert(false)`.
static bool isDisabledFailure(const Unit &U, const Expr *E) {
  if (!isa<ExplicitCastExpr>(E) || !E->getType()->isVoidType())
    return false;
  const auto Macros = macrosAround(E->getBeginLoc(), U.sources(), U.language());
  return llvm::any_of(Macros, [&](const MacroUse &Use) {
    if (!Use.Name.contains_insensitive("assert"))
      return false;
    const auto Arguments = macroArguments(Use, U.sources(), U.language());
    const StringRef Text = Arguments.empty() ? "" : U.text(Arguments.front());
    const StringRef First = Text.split("&&").first.trim();
    return First == "0" || First == "false" || First.starts_with("!\"");
  });
}

bool isDeadEnd(const Unit &U, const Body &B, const Expr *E) {
  if (const auto *Call = dyn_cast<CallExpr>(E);
      Call && !assertedBy(*Call, B) && neverReturns(U, Call->getDirectCallee()))
    return true;
  return destroysFatalTemporary(B, E) || isDisabledFailure(U, E);
}

const Expr *assertedBy(const CallExpr &Call, const Body &B) {
  const ArrayRef<const Expr *> Arguments = argumentsOf(Call);
  if (Arguments.empty() || !Arguments.front()->getType()->isScalarType() ||
      isText(Arguments.front()->getType()) || !B.isDiscarded(&Call))
    return nullptr;
  return names().Assertion.occursIn(nameOf(Call.getDirectCallee()))
             ? Arguments.front()->IgnoreParenImpCasts()
             : nullptr;
}

bool endsProgram(const Stmt *S) {
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(S))
    return Construct->getConstructor()->getParent()->isAnyDestructorNoReturn();
  const auto *Call = dyn_cast<CallExpr>(S);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  if (!Callee)
    return isa<CXXThrowExpr>(S);
  if (Callee->isNoReturn())
    return true;
  if (!Callee->getReturnType()->isVoidType() || objectOf(*Call))
    return false;
  const Words Name(nameOf(Callee));
  return names().Exit.occursIn(Name) && !Name.contains("if") &&
         !Name.contains("set") && Name.front() != "on";
}

bool precedesFailedAssertion(const Unit &U, CharSourceRange Statement) {
  if (Statement.isInvalid())
    return false;
  const auto [File, Offset] = U.sources().getDecomposedLoc(Statement.getEnd());
  StringRef Rest =
      U.sources().getBufferData(File).drop_front(Offset).ltrim("; \t\r\n");
  const StringRef Name =
      Rest.take_while([](char C) { return isAsciiIdentifierContinue(C); });
  Rest = Rest.drop_front(Name.size()).ltrim();
  if (!Name.contains_insensitive("assert") || !Rest.consume_front("("))
    return false;
  const StringRef Value = Rest.take_front(Rest.find_first_of(",&)")).trim();
  return Value == "0" || Value == "false";
}

} // namespace clang::tidy::logtidy
