//===--- Stops.cpp - Where execution does not go on -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/Stops.h"
#include "ast/Macros.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/CharInfo.h"

namespace clang::tidy::logtidy {

/// `die(...)` and `throwError()`, but not `exitIf(...)`, `onAbort()` or
/// `Transaction.abort()`.
static bool isNamedAsExit(const FunctionDecl &Function) {
  const Words Name(nameOf(&Function));
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  return Function.getReturnType()->isVoidType() &&
         names().Exit.occursIn(Name) && !Name.contains("if") &&
         !Name.contains("set") && Name.front() != "on" &&
         (!Method || Method->isStatic() || names().FatalLevel.occursIn(Name));
}

static bool neverReturns(const Unit &U, const FunctionDecl *Function,
                         unsigned Depth) {
  constexpr unsigned MaxDepth = 3;
  if (!Function || Depth > MaxDepth)
    return false;
  if (Function->isNoReturn())
    return true;
  const Body *Definition = U.bodyOf(Function);
  if (!Definition)
    return isNamedAsExit(*Function);
  const auto Leaves = [&](const Stmt *S) {
    const auto *E = dyn_cast_or_null<Expr>(S);
    const auto *Call = E ? dyn_cast<CallExpr>(E->IgnoreImplicit()) : nullptr;
    return Call ? neverReturns(U, Call->getDirectCallee(), Depth + 1)
                : E && isa<CXXThrowExpr>(E->IgnoreImplicit());
  };
  const auto *Block = dyn_cast<CompoundStmt>(Definition->owner().getBody());
  if (Block && !Block->body_empty() && Definition->returns().empty() &&
      Leaves(Block->body_back()))
    return true;
  // `void fatal() { if (UseExceptions) throw Error(); else abort(); }`
  return isNamedAsExit(*Function) && llvm::any_of(Definition->nodes(), Leaves);
}

bool neverReturns(const Unit &U, const FunctionDecl *Function) {
  return neverReturns(U, Function, /*Depth=*/0);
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

/// Whether the macro \p Name, with arguments that start with the text \p Rest,
/// is `assert(false)`, `assert(0 && "why")` or `assert(!"why")`.
static bool isFailedAssertion(StringRef Name, StringRef Rest) {
  const StringRef Value = Rest.take_front(Rest.find_first_of(",&)")).trim();
  return Name.contains_insensitive("assert") &&
         (Value == "0" || Value == "false" || Value.starts_with("!\""));
}

/// Whether \p E is what `NDEBUG` leaves of such an assertion.
static bool isDisabledFailure(const Unit &U, const Expr *E) {
  if (!isa<ExplicitCastExpr>(E) || !E->getType()->isVoidType())
    return false;
  const auto Macros = macrosAround(E->getBeginLoc(), U.sources(), U.language());
  return llvm::any_of(Macros, [&](const MacroUse &Use) {
    const auto Arguments = macroArguments(Use, U.sources(), U.language());
    return !Arguments.empty() &&
           isFailedAssertion(Use.Name, U.text(Arguments.front()));
  });
}

bool stopsAt(const Unit &U, const Body &B, const Stmt *S) {
  const auto *E = dyn_cast<Expr>(S);
  if (!E)
    return false;
  // Whatever its name, a call that each pass of a loop makes is meant to
  // return.
  const bool IsInEachPass = B.loop(E) && B.scope(E) == B.loop(E);
  if (const auto *Call = dyn_cast<CallExpr>(E);
      Call && !assertedBy(*Call, B) &&
      neverReturns(U, Call->getDirectCallee()) &&
      (!IsInEachPass || U.bodyOf(Call->getDirectCallee()) ||
       Call->getDirectCallee()->isNoReturn()))
    return true;
  return isa<CXXThrowExpr>(E) || destroysFatalTemporary(B, E) ||
         isDisabledFailure(U, E);
}

bool UnwindFinder::mayUnwind(const Stmt *Node, unsigned Depth) {
  constexpr unsigned MaxDepth = 2;
  const FunctionDecl *Callee = nullptr;
  if (const auto *Call = dyn_cast<CallExpr>(Node))
    Callee = Call->getDirectCallee();
  else if (const auto *Construct = dyn_cast<CXXConstructExpr>(Node))
    Callee = Construct->getConstructor();
  if (!Callee)
    return isa<CXXThrowExpr>(Node);
  const Body *Definition = U.bodyOf(Callee);
  if (!Definition)
    return names().Unwinding.occursIn(nameOf(Callee)) ||
           (isInSystemHeader(*Callee) &&
            names().CheckedAccess.contains(nameOf(Callee)));
  if (Depth == MaxDepth)
    return false;
  if (const auto Known = Callees.find({Definition, Depth});
      Known != Callees.end())
    return Known->second;
  const bool Found = llvm::any_of(Definition->nodes(), [&](const Stmt *S) {
    return mayUnwind(S, Depth + 1);
  });
  return Callees[{Definition, Depth}] = Found;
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

bool precedesFailedAssertion(const Unit &U, CharSourceRange Statement) {
  if (Statement.isInvalid())
    return false;
  const auto [File, Offset] = U.sources().getDecomposedLoc(Statement.getEnd());
  StringRef Rest =
      U.sources().getBufferData(File).drop_front(Offset).ltrim("; \t\r\n");
  const StringRef Name =
      Rest.take_while([](char C) { return isAsciiIdentifierContinue(C); });
  Rest = Rest.drop_front(Name.size()).ltrim();
  return Rest.consume_front("(") && isFailedAssertion(Name, Rest);
}

} // namespace clang::tidy::logtidy
