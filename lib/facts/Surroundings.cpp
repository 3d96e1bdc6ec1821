//===--- Surroundings.cpp - What stands beside a log ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "facts/Surroundings.h"
#include "ast/Conditions.h"
#include "ast/Macros.h"
#include "facts/Loops.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/ADT/SmallSet.h"
#include <map>

namespace clang::tidy::logtidy {

ArrayRef<const Stmt *> statementsBeside(const Body &B, const LogSite &Site) {
  constexpr unsigned MaxStatements = 8;
  const Scope *Within = B.scope(Site.First);
  const auto *Block = Within && Within->Is == Scope::Branch && Within->Condition
                          ? dyn_cast<CompoundStmt>(Within->Region)
                          : nullptr;
  if (!Block || Block->size() > MaxStatements)
    return {};
  return {Block->body_begin(), Block->size()};
}

/// The operation that \p S, a statement, consists of; null if it is no
/// expression.
static const Expr *operationOf(const Stmt *S) {
  const auto *E = dyn_cast_or_null<Expr>(S);
  return E ? E->IgnoreImplicit()->IgnoreParenCasts() : nullptr;
}

bool increments(const Stmt *S) {
  const auto *Step = dyn_cast_or_null<UnaryOperator>(operationOf(S));
  return Step && Step->isIncrementOp() && Step->getType()->isIntegerType();
}

/// Whether \p T finds an error code that means "try again".
static bool findsBusy(const Unit &U, const Test &T) {
  if (T.Operator != BO_EQ || !T.Right)
    return false;
  const Expr *Code = T.Right->IgnoreParenCasts();
  if (const auto *Negated = dyn_cast<UnaryOperator>(Code))
    Code = Negated->getSubExpr();
  return names().Busy.occursIn(nameOf(referencedDecl(Code))) ||
         llvm::any_of(
             macrosAround(Code->getBeginLoc(), U.sources(), U.language()),
             [](const MacroUse &Use) {
               return names().Busy.occursIn(Use.Name);
             });
}

/// Whether \p Condition rests on a call that is handed the counter of \p Loop,
/// so that the next pass asks about something else.
static bool movesOn(const Unit &U, const Body &B, const Expr *Condition,
                    const Scope &Loop) {
  const auto *For = dyn_cast<ForStmt>(Loop.Owner);
  const auto *Step =
      dyn_cast_or_null<UnaryOperator>(For ? For->getInc() : nullptr);
  const auto IsCounter = [&](const Stmt *S) {
    const auto *Name = dyn_cast<DeclRefExpr>(S);
    return Name && referencedDecl(Name) == referencedDecl(Step->getSubExpr());
  };
  return isa<CXXForRangeStmt>(Loop.Owner) ||
         (Step && isComputedFrom(U, B, Condition, [&](const Stmt *S) {
            return isa<CallExpr>(S) && B.has(S) &&
                   llvm::any_of(B.nodes(S), IsCounter);
          }));
}

bool isInPoll(const Unit &U, const Body &B, const LogSite &Site,
              const Outcome &Next) {
  constexpr size_t MaxNodes = 256;
  constexpr unsigned MaxScopes = 8;
  if (!Next.Loop || Next.Pace > Pause::Short)
    return false;
  const Scope *Branch = B.scope(Site.First);
  bool IsBusy = false;
  const Scope *Within = Branch;
  for (unsigned Count = 0;
       Within && Within != Next.Loop->Parent && Count < MaxScopes;
       Within = Within->Parent, ++Count) {
    if (!Within->Condition || Within->Is == Scope::Switch)
      continue;
    if (Within != Next.Loop && movesOn(U, B, Within->Condition, *Next.Loop))
      return false;
    IsBusy |= judgeTests(B, Within->Condition, Within->Holds,
                         [&](const Test &T) { return findsBusy(U, T); }) != 0;
  }
  if (IsBusy)
    return true;
  // `while (!isReady()) log("waiting");` does not even sleep.
  const auto *While = dyn_cast<WhileStmt>(Next.Loop->Owner);
  if (While && Branch == Next.Loop && waitsForCall(B, *Branch) &&
      B.nodes(While->getBody()).size() <= B.nodes(Site.First).size() + 2)
    return true;
  // A loop that counts its passes is pacing work, and not waiting for it.
  const auto *For = dyn_cast<ForStmt>(Next.Loop->Owner);
  const bool Counts =
      isa<CXXForRangeStmt>(Next.Loop->Owner) || (For && For->getInc());
  if (Next.Pace != Pause::Short || !Branch ||
      (Counts && Branch->Is != Scope::Branch))
    return false;
  return llvm::any_of(
      B.nodes(Branch->Region).take_front(MaxNodes), [&](const Stmt *S) {
        return isa<CallExpr>(S) && B.scope(S) == Branch &&
               pauseOf(*cast<CallExpr>(S), B.context()) == Pause::Short;
      });
}

bool isPrecondition(const Unit &U, const Body &B, const LogSite &Site) {
  if (llvm::any_of(
          macrosAround(Site.Sink->getExprLoc(), U.sources(), U.language()),
          [](const MacroUse &Use) {
            return names().Assertion.occursIn(Use.Name);
          }))
    return true;
  bool FindsNull = false;
  const auto Note = [&](const Test &T) {
    FindsNull |= T.Operator == BO_EQ && T.Left->getType()->isPointerType() &&
                 isa_and_nonnull<ParmVarDecl>(referencedDecl(T.Left)) &&
                 (!T.Right || constantOf(T.Right, B.context()) == 0);
    return 0U;
  };
  const Scope *Within = B.scope(Site.First);
  if (Within && Within->Is == Scope::Branch && Within->Condition)
    judgeTests(B, Within->Condition, Within->Holds, Note);
  return FindsNull;
}

bool isPrompt(const Body &B, const LogSite &Site) {
  const Stmt *Next = B.next(Site.Last);
  if (const auto *If = dyn_cast_or_null<IfStmt>(Next))
    Next = If->getCond();
  return isa_and_nonnull<Expr, DeclStmt>(Next) &&
         llvm::any_of(B.nodes(Next), [](const Stmt *S) {
           const auto *Name = dyn_cast<DeclRefExpr>(S);
           return Name && isInSystemHeader(*Name->getDecl()) &&
                  llvm::is_contained({"cin", "stdin", "scanf", "getchar"},
                                     nameOf(Name->getDecl()));
         });
}

bool failsConstantTest(const Body &B, const Stmt *S) {
  const Scope *Within = B.scope(S);
  if (!Within || Within->Is != Scope::Branch || !Within->Condition)
    return false;
  bool Fails = false;
  forEachSureTest(B, Within->Condition, Within->Holds, [&](const Test &T) {
    const ValueDecl *Tested = referencedDecl(T.Left);
    const Expr *Held = Tested ? B.onlyValue(Tested) : nullptr;
    if (!Held || !T.Right || !BinaryOperator::isEqualityOp(T.Operator))
      return;
    const std::optional<int64_t> Left = constantOf(Held, B.context());
    const std::optional<int64_t> Right = constantOf(T.Right, B.context());
    Fails |= Left && Right && (Left == Right) != (T.Operator == BO_EQ);
  });
  return Fails;
}

bool followsEveryEnumerator(const Body &B, const Stmt *S) {
  constexpr unsigned MaxScopes = 32;
  std::map<llvm::FoldingSetNodeID, llvm::SmallSet<int64_t, 8>> Excluded;
  bool NoneIsLeft = false;
  const auto Exclude = [&](const Test &T) {
    const auto *Enum =
        dyn_cast_or_null<EnumDecl>(T.Left->getType()->getAsTagDecl());
    const std::optional<int64_t> Value =
        T.Right ? constantOf(T.Right, B.context()) : std::nullopt;
    if (T.Operator != BO_NE || !Enum || !Value)
      return;
    llvm::FoldingSetNodeID Tested;
    T.Left->Profile(Tested, B.context(), /*Canonical=*/true);
    llvm::SmallSet<int64_t, 8> &Values = Excluded[Tested];
    Values.insert(*Value);
    NoneIsLeft |= coversEnumeration(
        *Enum, [&](int64_t Own) { return Values.contains(Own); });
  };
  const Scope *Within = B.scope(S);
  for (unsigned Count = 0; Within && Count < MaxScopes;
       Within = Within->Parent, ++Count)
    if (Within->Condition &&
        (Within->Is == Scope::Branch || Within->Is == Scope::AfterExit))
      forEachSureTest(B, Within->Condition, Within->Holds, Exclude);
  return NoneIsLeft;
}

const FunctionDecl *calledBy(const Stmt *S) {
  const auto *Call = dyn_cast_or_null<CallExpr>(operationOf(S));
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  return Callee && !isInSystemHeader(*Callee) ? Callee : nullptr;
}

} // namespace clang::tidy::logtidy
