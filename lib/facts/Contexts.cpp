//===--- Contexts.cpp - The loops and tests around a statement ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "facts/Contexts.h"
#include "ast/Conditions.h"
#include "facts/Loops.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

/// Whether \p Jump passes over the rest of a pass of \p Loop, and stays in it.
static bool skipsWithin(const Body &B, const Stmt *Jump, const Scope &Loop) {
  if (const auto *Goto = dyn_cast<GotoStmt>(Jump))
    return B.contains(Loop.Owner, Goto->getLabel()->getStmt());
  return isa<ContinueStmt>(Jump) && B.loop(Jump) == &Loop;
}

/// Whether the condition of \p Within decides which passes of \p Loop, or which
/// calls, reach what it covers. `if (Done) break;` ends the loop, and so does
/// not. `if (Skip) continue;` does, and so does an inner `while`.
static bool selects(const Body &B, const Scope &Within, const Scope *Loop) {
  if (!Within.Condition ||
      (Within.Is == Scope::Loop && !isa<WhileStmt>(Within.Owner)))
    return false;
  if (Within.Is != Scope::AfterExit || !Loop)
    return true;
  const Stmt *Jump = B.nodes(cast<IfStmt>(Within.Owner)->getThen()).back();
  return isa<ContinueStmt>(Jump) || skipsWithin(B, Jump, *Loop);
}

/// What the conditions from \p Within outwards test, as far as \p Loop.
Dependence ContextReader::conditionsOf(const Scope *Within, const Scope *Loop,
                                       bool WithExits) {
  if (!Within || Within == Loop)
    return {};
  if (const auto Found = Conditions.find({Within, Loop, WithExits});
      Found != Conditions.end())
    return Found->second;
  Dependence Result;
  if (Within->Is == Scope::Handler)
    Result.Own = Variation::Unknown;
  if (selects(B, *Within, Loop) &&
      (WithExits || Within->Is != Scope::AfterExit))
    join(Result, Values.of(B, Within->Condition, Loop));
  if (Result.Own < Variation::Steady)
    join(Result, conditionsOf(Within->Parent, Loop, WithExits));
  // A long chain of `else if` must not make the summaries quadratic.
  constexpr size_t MaxState = 16;
  if (Result.Own >= Variation::Steady)
    Result = Result.Own;
  else if (Result.State.size() + Result.Shapes.size() +
               Result.SelectingState.size() >
           MaxState)
    Result = Variation::Unknown;
  return Conditions[{Within, Loop, WithExits}] = Result;
}

void ContextReader::describe(Context &Out, const Stmt *S, const Scope *Loop) {
  if (Loop) {
    Out.Loop = Places.locate(Loop->Owner->getBeginLoc());
    const auto [Kind, IsNew] = LoopKinds.try_emplace(Loop);
    if (IsNew)
      Kind->second = kindOfLoop(B, *Loop);
    Out.LoopIs = Kind->second;
  }
  const Scope *Within = B.scope(S);
  while (Within && Within != Loop && Within->Is == Scope::Loop &&
         !selects(B, *Within, Loop))
    Within = Within->Parent;
  Out.Conditional = Within && Within != Loop;
  Out.Condition = conditionsOf(Within, Loop, /*WithExits=*/true);
}

Dependence ContextReader::addValue(std::vector<ValueSummary> &Parts,
                                   const Expr *E, const Scope *Loop,
                                   bool IsAddress) {
  constexpr size_t MaxParts = 6;
  constexpr size_t MaxLength = 60;
  Dependence Value = Values.of(B, E, Loop);
  // An address is printed to tell one object from another.
  if (IsAddress && (Value.Own >= Variation::Steady || Value.Parameters != 0))
    Value = Variation::Varies;
  if (Value.Own == Variation::Constant || Parts.size() == MaxParts)
    return Value;
  SmallVector<StringRef> Tokens;
  llvm::SplitString(U.text(E), Tokens);
  const std::string Text = llvm::join(Tokens, " ");
  Parts.push_back({Places.locate(E->getBeginLoc()),
                   Text.size() > MaxLength ? "" : Text, Value});
  return Value;
}

ArrayRef<const Stmt *> ContextReader::jumps() {
  if (!Jumps)
    llvm::copy_if(B.nodes(), std::back_inserter(Jumps.emplace()),
                  llvm::IsaPred<ReturnStmt, ContinueStmt, GotoStmt>);
  return *Jumps;
}

/// The call among the arguments of a project's macro whose result decides
/// whether that prints, as in `LOG_ON_FAILURE(remove(Item), "...")`.
static const Expr *callThatMacroTests(const Unit &U, const Body &B,
                                      const LogSite &Site) {
  const SourceManager &SM = U.sources();
  const CallExpr *Found = nullptr;
  const auto IsWrittenCall = [&](const Stmt *S) {
    const auto *Call = dyn_cast<CallExpr>(S);
    if (Call && B.contains(Site.First, Call) &&
        SM.getFileLoc(Call->getRParenLoc()) ==
            SM.getSpellingLoc(Call->getRParenLoc()) &&
        !(Site.Receiver && B.contains(Site.Receiver, Call)))
      Found = Call;
    return Found != nullptr;
  };
  const Scope *Within = Site.Macro && !Site.Form ? B.scope(Site.Sink) : nullptr;
  if (Within && Within != B.scope(Site.First) && Within->Condition)
    isComputedFrom(U, B, Within->Condition, IsWrittenCall);
  return Found;
}

void ContextReader::addTests(SiteSummary &Out, const LogSite &Site,
                             const Scope *Loop) {
  const Expr *OwnTest =
      Site.Condition ? Site.Condition : callThatMacroTests(U, B, Site);
  if (OwnTest) {
    Out.Conditional = true;
    join(Out.Condition, addValue(Out.Tested, OwnTest, Loop));
  }
  constexpr unsigned MaxScopes = 8;
  const Scope *const Innermost = B.scope(Site.First);
  const Scope *Within = Innermost;
  bool IsSelected = OwnTest != nullptr;
  for (unsigned Count = 0; Within && Within != Loop && Count < MaxScopes;
       Within = Within->Parent, ++Count) {
    if (selects(B, *Within, Loop)) {
      addValue(Out.Tested, Within->Condition, Loop);
      IsSelected = true;
    }
  }
  // With no other test, it is about the exit that it has just got past:
  // `if (connect()) break; log("retrying");`
  if (!IsSelected && Innermost && Innermost->Is == Scope::AfterExit &&
      Innermost->InnermostLoop == Loop)
    join(Out.Condition, addValue(Out.Tested, Innermost->Condition, Loop));

  // An exit that is nested, as a check macro's is, opens no scope of its own.
  constexpr size_t MaxExits = 32;
  const auto From = [&](const Stmt *S) {
    return llvm::partition_point(
        jumps(), [&](const Stmt *Jump) { return B.precedes(Jump, S); });
  };
  const ArrayRef<const Stmt *> Before(
      Loop ? From(Loop->Owner) : jumps().begin(), From(Site.First));
  if (Before.size() > MaxExits)
    join(Out.Condition, Variation::Unknown);
  for (const Stmt *Jump : Before.take_back(MaxExits))
    if (Out.Condition.Own < Variation::Steady &&
        (Loop ? skipsWithin(B, Jump, *Loop) : !isa<ContinueStmt>(Jump)))
      join(Out.Condition,
           conditionsOf(B.scope(Jump), Loop, /*WithExits=*/false));
}

} // namespace clang::tidy::logtidy
