//===--- Loops.cpp - What a loop goes over --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "facts/Loops.h"
#include "ast/Conditions.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::logtidy {

/// Whether \p Name is a list or a number of \p Things: `layers_` or `n_layer`.
static bool namesSeveral(const Words &Name, const PhraseList &Things) {
  StringRef Last = Name.back();
  if (Last.consume_back("s") && Things.contains(Last))
    return true;
  // Unlike `n_layer`, `n_step` is as often the stride along `n`.
  if (Name.back() == "step")
    return false;
  const bool IsList = Last == "list" || Last == "vector";
  return Things.occursIn(Name) && (IsList || names().Count.occursIn(Name));
}

/// Whether \p Name is one of \p Things, or its number: `layer` or `layer_idx`.
static bool namesOne(const Words &Name, const PhraseList &Things) {
  return Things.contains(Name.back()) ||
         (Things.occursIn(Name) && names().Identity.contains(Name.back()));
}

static bool goesOver(const Body &B, const Scope &Loop,
                     const PhraseList &Things) {
  const Expr *Head = Loop.Condition;
  if (const auto *Range = dyn_cast<CXXForRangeStmt>(Loop.Owner)) {
    // In `for (Layer *Input : Inputs)`, the name says more than the type.
    const VarDecl *Element = Range->getLoopVariable();
    constexpr size_t MaxAbbreviation = 3;
    if (namesOne(Words(nameOf(Element)), Things) ||
        (nameOf(Element).size() <= MaxAbbreviation &&
         Things.contains(Words(classNameOf(Element->getType())).back())))
      return true;
    Head = Range->getRangeInit();
  } else if (const auto *For = dyn_cast<ForStmt>(Loop.Owner)) {
    // `Step *= 2` is a stride.
    const auto *Step = dyn_cast_or_null<UnaryOperator>(For->getInc());
    if (Step &&
        namesOne(Words(nameOf(referencedDecl(Step->getSubExpr()))), Things))
      return true;
  }
  return Head && llvm::any_of(B.nodes(Head), [&](const Stmt *S) {
           // In `I < Layers[K].Width`, the bound is a width.
           const Stmt *User = B.writtenParent(S);
           return isa<DeclRefExpr, MemberExpr>(S) &&
                  !isa_and_nonnull<ArraySubscriptExpr, CXXOperatorCallExpr>(
                      User) &&
                  namesSeveral(Words(nameOf(referencedDecl(cast<Expr>(S)))),
                               Things);
         });
}

bool waitsForCall(const Body &B, const Scope &Loop) {
  return Loop.Condition &&
         judgeTests(B, Loop.Condition, /*Holds=*/true, [](const Test &T) {
           return isa<CallExpr>(T.Left) && !T.Right && T.Operator == BO_EQ;
         });
}

static bool isCounted(const Scope &Loop) {
  const auto *For = dyn_cast<ForStmt>(Loop.Owner);
  return isa<CXXForRangeStmt>(Loop.Owner) ||
         (For && isa_and_nonnull<UnaryOperator>(For->getInc()));
}

/// Beyond this size, one pass may be a whole phase in the life of the program.
constexpr size_t MaxNodesOfPass = 256;

/// Whether \p Loop goes on for as long as a call, or a link, gives it
/// something.
static bool fetchesRecords(const Body &B, const Scope &Loop) {
  const auto *For = dyn_cast<ForStmt>(Loop.Owner);
  if (const auto *Step =
          dyn_cast_or_null<BinaryOperator>(For ? For->getInc() : nullptr);
      Step && Step->getOpcode() == BO_Assign &&
      Step->getType()->isPointerType())
    return true;
  const auto Fetches = [&](const Stmt *S) {
    const auto *Call = dyn_cast<CallExpr>(S);
    if (!Call || !B.loop(Call) || B.loop(Call)->Owner != Loop.Owner)
      return false;
    const Words Name(nameOf(Call->getDirectCallee()));
    return names().Fetch.occursIn(Name) ||
           (B.contains(Loop.Condition, Call) && !objectOf(*Call) &&
            !isa<CXXOperatorCallExpr>(Call));
  };
  return !isCounted(Loop) &&
         llvm::any_of(B.nodes(Loop.Owner).take_front(MaxNodesOfPass), Fetches);
}

LoopKind kindOfLoop(const Body &B, const Scope &Loop) {
  bool IsLong = false;
  for (const Scope *Outer = &Loop; Outer;
       Outer = Outer->Parent ? Outer->Parent->InnermostLoop : nullptr) {
    if (goesOver(B, *Outer, names().Layer))
      return LoopKind::Layers;
    IsLong |= (!isCounted(*Outer) &&
               B.nodes(Outer->Owner).size() <= MaxNodesOfPass) ||
              goesOver(B, *Outer, names().Work);
  }
  if (fetchesRecords(B, Loop))
    return LoopKind::Records;
  return IsLong ? LoopKind::Other : LoopKind::List;
}

bool runsEachNode(const Body &B, const Scope &Loop, const CallExpr &Call) {
  const Words Name(nameOf(referencedDecl(Call.getCallee())));
  return Name.front() == "forward" || (names().Run.contains(Name.front()) &&
                                       goesOver(B, Loop, names().GraphNode));
}

} // namespace clang::tidy::logtidy
