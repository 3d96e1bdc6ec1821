//===--- PathSearch.cpp - Finds a path that loses a value -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "paths/PathSearch.h"
#include "paths/Walk.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::logtidy {
namespace {

/// Every search may do the least work. It may do up to the most while its
/// function's reserve, which grows with the function's size, lasts.
constexpr int64_t LeastWork = 12'000;
constexpr int64_t MostWork = 200'000;
constexpr int64_t ReservePerNode = 20;
/// How many paths may wait at a block at once, and pass it in all.
constexpr size_t MaxWaiting = 16;
constexpr size_t MaxPassed = 96;
/// How many passes of a loop are followed with their exact counts.
constexpr unsigned ExactPasses = 4;
/// How many steps before the origin are searched for a test that rules the path
/// out. Without this bound, the work would grow with the square of the size.
constexpr unsigned Horizon = 1000;

} // namespace

void PathSearch::Walk::branchOut(const Path &P,
                                 PathCondition::Alternatives Alternatives,
                                 Paths &Out) {
  for (PathCondition &Needs : Alternatives)
    Out.push_back({std::move(Needs), P.Found, P.HasOrigin, P.StepsBeforeOrigin,
                   P.Counted});
}

PathSearch::Walk::Paths PathSearch::Walk::finish(size_t Wanted) {
  while (!Waiting.empty() && Complete.size() < Wanted && WorkLeft > 0) {
    auto [Block, Arrived] = std::move(Waiting.begin()->second);
    Waiting.erase(Waiting.begin());
    Paths &Earlier = Passed[Block];
    WorkLeft -= Arrived.size() * Earlier.size() / 4;
    llvm::erase_if(Arrived, [&](const Path &P) {
      return Earlier.size() >= MaxPassed ||
             llvm::any_of(Earlier, [&](const Path &Other) {
               return Other.HasOrigin == P.HasOrigin &&
                      P.Needs.implies(Other.Needs);
             });
    });
    llvm::append_range(Earlier, Arrived);
    cross({Block, Block->size()}, std::move(Arrived));
  }
  return std::move(Complete);
}

void PathSearch::Walk::complete(Path P) {
  if (P.Needs.isSatisfiable())
    Complete.push_back(std::move(P));
}

void PathSearch::Walk::cross(StepGraph::Position From, Paths Current) {
  const ArrayRef<Step> All = Code.steps(*From.Block);
  const Step *End = llvm::partition_point(
      All, [&](const Step &S) { return S.Element < From.Element; });
  for (const Step &S : llvm::reverse(ArrayRef(All.begin(), End))) {
    if (Current.empty() || WorkLeft <= 0)
      return;
    for (Path &P : std::exchange(Current, {})) {
      WorkLeft -= 1 + P.Needs.facts().size() / 4;
      if (P.HasOrigin &&
          ((P.Needs.facts().empty() && !B.scope(S.At)) ||
           (P.Counted.empty() && ++P.StepsBeforeOrigin > Horizon)))
        complete(std::move(P));
      else if (Current.size() < 2 * MaxWaiting)
        undo(S, std::move(P), Current);
    }
    // A callee's null test is no evidence that this caller passes null:
    //   int size(List *L) { return L ? L->Size : 0; }
    if (S.Is == Step::Return)
      llvm::erase_if(Current, [&](const Path &P) { return needsNull(P); });
    settleNull(Current, S.At, nullptr);
  }

  for (Path &P : Current) {
    if (From.Block == &Code.cfg()->getEntry()
            ? P.HasOrigin || Query.StartsBad
            : P.HasOrigin && ++P.StepsBeforeOrigin > Horizon) {
      complete(std::move(P));
      continue;
    }
    for (const BlockEdge &Way : Code.edgesInto(*From.Block))
      leave(Way, P);
  }
}

/// Is true when \p Value comes from an arm that is written as null. In
/// `Tell ? describe() : nullptr`, nothing says that the call can give null.
static const Term *takesNullArm(TermPool &Pool, const Term *Value) {
  if (Value->Is != Term::Choice)
    return Pool.constant(Value == Pool.constant(0));
  return Pool.choice(Value->Operands[0], takesNullArm(Pool, Value->Operands[1]),
                     takesNullArm(Pool, Value->Operands[2]));
}

void PathSearch::Walk::undo(const Step &S, Path P, Paths &Out) {
  switch (P.HasOrigin ? PathQuery::Unrelated : Query.Judge(S)) {
  case PathQuery::Unrelated:
    break;
  case PathQuery::Defines:
    return;
  case PathQuery::Delegates:
    return undoLending(*S.Change, P, Out);
  case PathQuery::Origin:
    P.HasOrigin = true;
    P.Found.Origin = S.At;
    if (!Query.Nullable || (S.Target != Query.Nullable && !Query.StartsBad))
      break;
    return undoNullStore(S, P, Out);
  }

  if (S.Is == Step::Require) {
    // A pointer that is used was not null, which matters only if it is tested.
    if (!S.Target || P.Needs.mentions(S.Target))
      return branchOut(
          P, P.Needs.assuming(Pool, S.Value, IntegerSet::meaning(true)), Out);
  } else if (S.Is == Step::Return) {
    const auto &Call = *cast<CallExpr>(S.At);
    if (!P.Needs.valuesOf(S.Target).includes(S.Target->Domain))
      if (Function *F = calleeOf(Call))
        return undoCall(Call, *F, {}, P, Out);
  } else if (S.Target && S.Is != Step::Declare && P.Needs.mentions(S.Target)) {
    if (S.Is == Step::Expose || recordsDefinition(S))
      return;
    if (S.Is == Step::Store)
      return undoStore(S, std::move(P), Out);
    if (!P.Needs.forget(S.Target))
      return;
  }
  Out.push_back(std::move(P));
}

/// A test after the log makes any value that is stored suspect.
void PathSearch::Walk::undoNullStore(const Step &S, const Path &P, Paths &Out) {
  Paths Null;
  branchOut(P, P.Needs.assuming(Pool, Query.Nullable, IntegerSet::only(0)),
            Null);
  for (Path &After : std::exchange(Null, {}))
    undo(S, std::move(After), Null);
  const Term *IsWritten =
      Query.StartsBad ? Pool.constant(1) : takesNullArm(Pool, S.Value);
  for (const Path &Before : Null)
    branchOut(Before,
              Before.Needs.assuming(Pool, IsWritten, IntegerSet::meaning(true)),
              Out);
}

void PathSearch::Walk::undoStore(const Step &S, Path P, Paths &Out) {
  if (!S.Value->mentions(S.Target)) {
    llvm::erase(P.Counted, S.Target);
  } else if (llvm::count(P.Counted, S.Target) < ExactPasses) {
    P.Counted.push_back(S.Target);
  } else if (isFreeCounter(S)) {
    if (P.Needs.forget(S.Target))
      Out.push_back(std::move(P));
    return;
  }
  branchOut(P, P.Needs.before(Pool, S.Target, S.Value), Out);
}

/// Whether \p T is, or computes with, \p Part. An index or an argument is not
/// computed with.
static bool dependsOn(const Term *T, const Term *Part) {
  return T == Part ||
         (!T->isUnknown() && llvm::any_of(T->Operands, [&](const Term *Inner) {
           return dependsOn(Inner, Part);
         }));
}

/// Whether \p S steps a loop's counter, and no definition waits for one pass.
/// Then the number of further passes does not matter.
bool PathSearch::Walk::isFreeCounter(const Step &S) const {
  if (isa_and_nonnull<CXXForRangeStmt>(B.writtenParent(S.At)))
    return true;
  const auto Tests = [&](const Scope *Within) {
    return Within->Condition &&
           dependsOn(Code.terms().read(Within->Condition), S.Target);
  };
  const Scope *Loop = B.loop(S.At);
  if (!Loop || !Tests(Loop))
    return false;
  // A few passes can be counted to their end.
  if (const auto *Bound = dyn_cast<BinaryOperator>(Loop->Condition);
      Bound && Bound->getOpcode() == BO_LT &&
      constantOf(Bound->getRHS(), B.context()).value_or(INT64_MAX) <=
          ExactPasses)
    return false;
  for (const Access *A : Code.accesses().changes(Query.Var, Loop->Owner))
    for (const Scope *Within = B.scope(A->At);
         Within && Within->Owner != Loop->Owner; Within = Within->Parent)
      if (Within->Is != Scope::Loop && Tests(Within))
        return false;
  return true;
}

/// Whether \p S creates an object that is changed beside a definition, and is
/// then consulted. It may stand for "was defined" in a way that terms do not
/// show.
bool PathSearch::Walk::recordsDefinition(const Step &S) const {
  const VarDecl *Object = S.Declared;
  if (S.Is == Step::Scramble && isa<DeclStmt>(S.At))
    Object = dyn_cast<VarDecl>(*cast<DeclStmt>(S.At)->decl_begin());
  if (!Object || Object->getType()->isScalarType() ||
      (S.Value && S.Value->Is != Term::Evaluation))
    return false;
  constexpr size_t MaxDefinitions = 16;
  return llvm::any_of(
      Code.accesses().changes(Query.Var).take_front(MaxDefinitions),
      [&](const Access *A) {
        const Scope *Arm = B.scope(A->At);
        return Arm && Arm->Is != Scope::AfterExit &&
               !Code.accesses().changes(Object, Arm->Region).empty() &&
               llvm::any_of(
                   Code.accesses().of(Object), [&](const Access *Later) {
                     return B.precedes(Arm->Region, Later->Reference) &&
                            !B.contains(Arm->Owner, Later->Reference) &&
                            B.precedes(Later->Reference, Use);
                   });
      });
}

/// Whether \p P, which has no origin yet, is taken only with a null pointer.
bool PathSearch::Walk::needsNull(const Path &P) const {
  return Query.Nullable && !P.HasOrigin &&
         P.Needs.valuesOf(Query.Nullable) == IntegerSet::only(0);
}

void PathSearch::Walk::settleNull(Paths &All, const Stmt *At,
                                  const Stmt *Branch) const {
  if (!Query.Nullable)
    return;
  llvm::erase_if(All, [&](const Path &P) {
    return (!P.HasOrigin && !P.Needs.valuesOf(Query.Nullable).contains(0)) ||
           (needsNull(P) && !Query.IsEvidence(At, Branch));
  });
  for (Path &P : All) {
    if (needsNull(P)) {
      P.HasOrigin = true;
      P.Found.Origin = At;
    }
  }
}

bool PathSearch::Walk::skipsDefinition(const BlockEdge &Way) const {
  const ArrayRef<const Access *> Changes = Code.accesses().changes(Query.Var);
  const Stmt *Cause = Way.Cause;
  if (!Cause || Changes.empty())
    return false;
  if (isa<GotoStmt>(Cause))
    return B.precedes(Cause, Changes.back()->At);
  // Nothing is skipped at the end of `do { ... } while (0)`.
  if (const auto *Do = dyn_cast<DoStmt>(Cause);
      Do && constantOf(Do->getCond(), B.context()) == 0)
    return false;
  while (isa<Expr>(Cause) && B.parent(Cause) && !B.isStatement(Cause))
    Cause = B.parent(Cause);
  return (Way.Condition || isa<CXXTryStmt>(Cause)) &&
         !Code.accesses().changes(Query.Var, Cause).empty();
}

/// Whether a setting gives the number of passes. Nobody sets it to zero.
static bool isBoundBySetting(const Stmt *Loop) {
  const auto *For = dyn_cast<ForStmt>(Loop);
  const auto *Test =
      dyn_cast_or_null<BinaryOperator>(For ? For->getCond() : nullptr);
  return Test && Test->isRelationalOp() &&
         isa_and_nonnull<FieldDecl>(referencedDecl(Test->getRHS()));
}

/// Whether \p Arm is the `if (x > best) { best = x; ... }` of a loop, where
/// `best` starts as a sentinel that any element is meant to beat.
static bool tracksBestSoFar(StepGraph &Code, const Scope &Arm) {
  const auto *Test = dyn_cast_or_null<BinaryOperator>(Arm.Condition);
  if (!Test || !Test->isRelationalOp() || Arm.Is != Scope::Branch ||
      Arm.Parent != Arm.InnermostLoop)
    return false;
  return llvm::any_of(Test->children(), [&](const Stmt *Side) {
    const auto *Best =
        dyn_cast_or_null<VarDecl>(referencedDecl(cast<Expr>(Side)));
    if (!Best || !Code.body().declaration(Best) || !Best->hasInit())
      return false;
    const Term *Start = Code.terms().read(Best->getInit());
    return Start->Is == Term::Constant && Start->Number != 0 &&
           !Code.accesses().changes(Best, Arm.Region).empty();
  });
}

/// Whether each pass of \p Loop reads through \p Pointer, outside any log.
static bool dereferencesEachPass(StepGraph &Code, const Stmt *Loop,
                                 const Term *Pointer) {
  constexpr size_t MaxNodes = 500;
  const Body &B = Code.body();
  return llvm::any_of(B.nodes(Loop).take_front(MaxNodes), [&](const Stmt *S) {
    const Expr *Used = pointerUsedBy(S);
    return Used && B.scope(S) && B.scope(S)->Owner == Loop &&
           !Code.accesses().siteOf(S) && Code.terms().read(Used) == Pointer;
  });
}

bool PathSearch::Walk::isTrustedLoop(const Stmt *S) const {
  if (!isa_and_nonnull<ForStmt, WhileStmt, CXXForRangeStmt>(S))
    return false;
  if (Query.Nullable && dereferencesEachPass(Code, S, Query.Nullable))
    return true;
  const bool Runs = Query.TrustsLoops || isBoundBySetting(S);
  const auto IsFirstPass = [&](const Scope &Arm) {
    const auto *Test = dyn_cast_or_null<BinaryOperator>(Arm.Condition);
    return Arm.Holds && Test && Test->getOpcode() == BO_EQ &&
           constantOf(Test->getRHS(), B.context()) == 0 && Arm.Parent &&
           Arm.Parent->Owner == S && Arm.Parent->Condition &&
           dependsOn(Code.terms().read(Arm.Parent->Condition),
                     Code.terms().read(Test->getLHS()));
  };
  return llvm::any_of(
      Code.accesses().changes(Query.Var, S), [&](const Access *A) {
        const Scope *Within = B.scope(A->At);
        return Within && (tracksBestSoFar(Code, *Within) ||
                          (Runs && (A->IsPartial || Within == B.loop(A->At) ||
                                    IsFirstPass(*Within))));
      });
}

void PathSearch::Walk::leave(const BlockEdge &Way, Path P) {
  WorkLeft -= 1 + P.Needs.facts().size();
  if (!P.HasOrigin) {
    if (isTrustedLoop(Way.Cause) && !Way.Values.contains(1))
      return;
    if (!P.Found.Bypass && skipsDefinition(Way))
      P.Found.Bypass = &Way;
  }
  // `Name ? Name : "(none)"` in another log is a habit, and shows no null.
  const LogSite *Log =
      Query.Nullable && isa_and_nonnull<ConditionalOperator>(Way.Cause)
          ? Code.accesses().siteOf(Way.Cause)
          : nullptr;
  if (!Way.Condition || (Log && Log != Code.accesses().siteOf(Use)))
    return enqueue(*Way.From, std::move(P));
  Paths Taken;
  branchOut(
      P, P.Needs.assuming(Pool, Code.terms().read(Way.Condition), Way.Values),
      Taken);
  settleNull(Taken, Way.Condition, Way.Cause);
  for (Path &Next : Taken)
    enqueue(*Way.From, std::move(Next));
}

void PathSearch::Walk::enqueue(const CFGBlock &Block, Path P) {
  auto &[Where, Others] = Waiting[Code.rank(Block)];
  Where = &Block;
  // Merge paths until no two merge, since a merged one may fit a third.
  for (size_t I = 0; I < Others.size();) {
    if (Others[I].HasOrigin == P.HasOrigin && Others[I].Needs.absorb(P.Needs)) {
      P = std::move(Others[I]);
      Others.erase(Others.begin() + I);
      I = 0;
    } else {
      ++I;
    }
  }
  WorkLeft -= Others.size();
  Others.push_back(std::move(P));
  if (Others.size() > MaxWaiting)
    Others.erase(llvm::max_element(Others, [](const Path &A, const Path &B) {
      return A.Needs.facts().size() < B.Needs.facts().size();
    }));
}

PathSearch::Function::Function(const LogUnit &U, const Body &B, TermPool &Pool)
    : Code(U, B, Pool),
      WorkLeft(4 * MostWork + ReservePerNode * B.nodes().size()) {}

PathSearch::Function &PathSearch::functionOf(const Body &B) {
  std::unique_ptr<Function> &Entry = Functions[&B];
  if (!Entry)
    Entry = std::make_unique<Function>(U, B, Pool);
  return *Entry;
}

StepGraph &PathSearch::graphOf(const Body &B) { return functionOf(B).Code; }

std::optional<Witness> PathSearch::find(const Body &B, const Stmt *Use,
                                        const PathQuery &Query) {
  Function &F = functionOf(B);
  if (!F.Code.cfg() || !F.Code.positionOf(Use).Block)
    return std::nullopt;
  const int64_t Allowance = std::clamp(F.WorkLeft, LeastWork, MostWork);
  int64_t WorkLeft = Allowance;
  Walk Back(*this, F, Query, WorkLeft);
  Back.start(Use);
  const Walk::Paths Found = Back.finish(/*Wanted=*/1);
  F.WorkLeft -= Allowance - WorkLeft;
  Abandoned += Found.empty() && WorkLeft <= 0 ? 1 : 0;
  return Found.empty() ? std::nullopt : std::optional(Found.front().Found);
}

} // namespace clang::tidy::logtidy
