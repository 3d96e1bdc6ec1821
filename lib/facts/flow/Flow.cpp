//===--- Flow.cpp - Where control goes after a statement ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "facts/flow/Flow.h"
#include "ast/Conditions.h"
#include "ast/Stops.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/ADT/SmallSet.h"

namespace clang::tidy::logtidy {

/// How many statements, or blocks, one search may visit.
static constexpr unsigned WorkLimit = 384;
static constexpr unsigned WorkLimitForLog = 1024;

static Signal successOf(const Body &B) {
  const QualType Type = B.function()->getReturnType();
  if (Type->isBooleanType())
    return Signal::One;
  const Expr *Last =
      B.returns().empty() ? nullptr : B.returns().back()->getRetValue();
  // `Error *run()` ends in `return nullptr`.
  if (Type->isPointerType() &&
      names().Status.contains(Words(classNameOf(Type)).back()) && Last &&
      constantOf(Last, B.context()) == 0)
    return Signal::Zero;
  if (!Type->isIntegerType() || Type->isEnumeralType())
    return Signal::None;
  // C has predicates that return `int`. They end in `return 1`.
  return Last && constantOf(Last, B.context()) == 1 ? Signal::One
                                                    : Signal::Zero;
}

Flow::Flow(const LogUnit &U, const Body &B) : U(U), B(B) {
  if (!B.function())
    return;
  Success = successOf(B);
  CFG::BuildOptions Options;
  Options.AddInitializers = true;
  for (const Stmt::StmtClass Kind :
       {Stmt::BinaryOperatorClass, Stmt::CompoundAssignOperatorClass,
        Stmt::UnaryOperatorClass})
    Options.setAlwaysAdd(Kind);
  Graph = CFG::buildCFG(B.function(), B.function()->getBody(), &B.context(),
                        Options);
  if (!Graph)
    return;
  for (const CFGBlock *Block : *Graph)
    for (const auto [Index, Element] : llvm::enumerate(*Block))
      if (const std::optional<CFGStmt> S = Element.getAs<CFGStmt>())
        Positions[S->getStmt()] = {Block, static_cast<unsigned>(Index)};
  // The CFG splits a declaration of several variables.
  for (const auto &[Split, Written] : Graph->synthetic_stmts())
    Positions[Written] = Positions.lookup(Split);
  Actions.resize(Graph->getNumBlockIDs());
  findReachableBlocks();

  for (const LogSite &Site : U.sites(B))
    if (Site.Severity == Level::Fatal)
      FatalLogs.insert(Site.Sink);
  constexpr size_t MaxReturned = 4;
  for (const ReturnStmt *Return : B.returns()) {
    const auto *Var = dyn_cast_or_null<VarDecl>(
        Return->getRetValue() ? referencedDecl(Return->getRetValue())
                              : nullptr);
    if (Var && B.declaration(Var) && Returned.size() < MaxReturned &&
        !llvm::is_contained(Returned, Var))
      Returned.push_back(Var);
  }
}

static bool isDefaultOfExhaustiveSwitch(const CFGBlock &From,
                                        const CFGBlock &To) {
  const auto *Switch = dyn_cast_or_null<SwitchStmt>(From.getTerminatorStmt());
  if (!Switch || !isa_and_nonnull<DefaultStmt>(To.getLabel()))
    return false;
  const auto *Enum = dyn_cast_or_null<EnumDecl>(
      Switch->getCond()->IgnoreParenImpCasts()->getType()->getAsTagDecl());
  if (!Enum || Switch->isAllEnumCasesCovered())
    return Enum != nullptr;
  llvm::SmallSet<int64_t, 8> Handled;
  for (const SwitchCase *Label = Switch->getSwitchCaseList(); Label;
       Label = Label->getNextSwitchCase())
    if (const auto *Case = dyn_cast<CaseStmt>(Label))
      if (const std::optional<int64_t> Value =
              constantOf(Case->getLHS(), Enum->getASTContext()))
        Handled.insert(*Value);
  return coversEnumeration(
      *Enum, [&](int64_t Value) { return Handled.contains(Value); });
}

void Flow::findReachableBlocks() {
  Reachable.resize(Graph->getNumBlockIDs());
  SmallVector<const CFGBlock *> Pending(Graph->try_blocks());
  Pending.push_back(&Graph->getEntry());
  while (!Pending.empty()) {
    const CFGBlock *Block = Pending.pop_back_val();
    if (Reachable[Block->getBlockID()])
      continue;
    Reachable.set(Block->getBlockID());
    for (const CFGBlock *Next : Block->succs())
      if (Next && !isDefaultOfExhaustiveSwitch(*Block, *Next))
        Pending.push_back(Next);
  }
}

bool Flow::isReachable(const Expr *Origin) const {
  const CFGBlock *Block = Positions.lookup(Origin).Block;
  return Block && Reachable[Block->getBlockID()];
}

Flow::Action Flow::actionOf(const Stmt *S) const {
  Action Does{S};
  Does.Ends = FatalLogs.contains(S) || stopsAt(U, B, S);
  const auto *Call = dyn_cast<CallExpr>(S);
  if (!Call || !Call->getDirectCallee())
    return Does;
  const Words Name(nameOf(Call->getDirectCallee()));
  Does.Assigns = effectOnObject(*Call) == Write::Assign;
  Does.Asserts = names().Assertion.occursIn(Name) && Name.back() != "expect";
  // `set_status(...)`, or a library's `lib_handle_error(...)`.
  Does.SetsStatus = Name.size() > 1 && names().Status.contains(Name.back()) &&
                    (Name.front() == "set" ||
                     (names().Failure.contains(Name.back()) &&
                      names().Recording.contains(Name.all()[Name.size() - 2])));
  Does.Pace = pauseOf(*Call, B.context());
  return Does;
}

ArrayRef<Flow::Action> Flow::actionsOf(const CFGBlock &Block) const {
  std::vector<Action> &Known = Actions[Block.getBlockID()];
  for (size_t Index = Known.size(); Index < Block.size(); ++Index) {
    const std::optional<CFGStmt> Element = Block[Index].getAs<CFGStmt>();
    Known.push_back(Element ? actionOf(Element->getStmt()) : Action());
  }
  return Known;
}

/// The value that every write which reaches \p At has given to \p Var.
std::optional<KnownValue> Flow::valueReaching(const VarDecl &Var,
                                              Position At) const {
  constexpr size_t MaxWrites = 64;
  if (B.writes(&Var).size() > MaxWrites)
    return std::nullopt;
  std::optional<KnownValue> Common;
  llvm::SmallPtrSet<const CFGBlock *, 16> Seen;
  SmallVector<Position> Pending = {At};
  while (!Pending.empty() && Seen.size() < WorkLimit) {
    const Position Here = Pending.pop_back_val();
    const Write *Last = nullptr;
    for (const Write &W : B.writes(&Var))
      if (const Position Store = Positions.lookup(W.At);
          Store.Block == Here.Block && Store.Index < Here.Index)
        Last = &W;
    if (!Last) {
      for (const CFGBlock *Previous : Here.Block->preds())
        if (Previous && Seen.insert(Previous).second)
          Pending.push_back({Previous, Previous->size()});
      continue;
    }
    const std::optional<KnownValue> Value =
        Last->Value ? Knowledge().valueOf(Last->Value, B.context())
                    : std::nullopt;
    if (!Value || (Common && !(*Common == *Value)))
      return std::nullopt;
    Common = Value;
  }
  return Pending.empty() ? Common : std::nullopt;
}

Knowledge Flow::knowledgeAt(const Expr *Origin) const {
  constexpr unsigned MaxScopes = 4;
  Knowledge Known;
  const Scope *Within = B.scope(Origin);
  for (unsigned Count = 0;
       Within && Within->Is == Scope::Branch && Count < MaxScopes;
       Within = Within->Parent, ++Count) {
    if (!Within->Condition)
      continue;
    forEachSureTest(B, Within->Condition, Within->Holds, [&](const Test &T) {
      const ValueDecl *Tested = referencedDecl(T.Left);
      const ArrayRef<Write> Since =
          Tested ? B.writes(Tested, Within->Region) : ArrayRef<Write>();
      if (Since.empty() || !B.precedes(Since.front().At, Origin))
        Known.assume(T, B.context());
    });
  }
  for (const VarDecl *Var : Returned)
    if (!Known.has(Var))
      Known.set(Var, valueReaching(*Var, Positions.lookup(Origin)));

  // The stores that lead up to it in its own block, such as `Stop = true;`.
  constexpr unsigned MaxStatements = 16;
  const Position At = Positions.lookup(Origin);
  for (unsigned Index = At.Index - std::min(At.Index, MaxStatements);
       Index < At.Index; ++Index) {
    const std::optional<CFGStmt> Element = (*At.Block)[Index].getAs<CFGStmt>();
    const auto *Store =
        Element ? dyn_cast<BinaryOperator>(Element->getStmt()) : nullptr;
    if (Store && Store->getOpcode() == BO_Assign)
      Known.store(Store->getLHS(), Known.valueOf(Store->getRHS(), B.context()));
  }
  return Known;
}

/// The variable that the result of \p Call goes into, or null.
static const ValueDecl *holderOf(const Body &B, const Expr *Call) {
  const Stmt *User = B.writtenParent(Call);
  while (isa_and_nonnull<CXXConstructExpr, ExplicitCastExpr>(User))
    User = B.writtenParent(User);
  if (const auto *Declaration = dyn_cast_or_null<DeclStmt>(User))
    return dyn_cast<VarDecl>(*Declaration->decl_begin());
  if (const auto *Store = dyn_cast_or_null<BinaryOperator>(User))
    return Store->isAssignmentOp() ? placeOf(Store->getLHS()).Leaf : nullptr;
  const auto *Store = dyn_cast_or_null<CXXOperatorCallExpr>(User);
  return Store && Store->isAssignmentOp() ? placeOf(Store->getArg(0)).Leaf
                                          : nullptr;
}

class Flow::Search {
public:
  /// \p Own is the code that runs only because the origin did, if there is any.
  /// With \p TracksResult, the origin's result is among what is known.
  Search(const Flow &Owner, const Expr *Origin, unsigned Limit,
         const Stmt *Own = nullptr, bool TracksResult = false)
      : Owner(Owner), B(Owner.B), Origin(Origin), Limit(Limit), Own(Own),
        TracksResult(TracksResult),
        Holder(TracksResult ? holderOf(B, Origin) : nullptr) {}

  Outcome run(Position Start, Knowledge Known);

private:
  struct Path {
    Position At;
    Knowledge Known;
    /// The outermost loop around the origin that it has gone round.
    const Scope *Loop = nullptr;
    Pause Pace = Pause::None;
    /// Every branch so far was decided by what is known.
    bool IsCertain = true;
    /// It has passed a use of the origin's result that could not be followed.
    bool IsUnsure = false;
    /// The last `if` that the origin's result decided.
    const Stmt *Reaction = nullptr;
  };

  bool isDone() const {
    return Result.After.Repeats ||
           (!B.loop(Origin) &&
            (Result.After.Exits & successes(Owner.Success)) != 0);
  }
  void follow(Path P);
  bool execute(const Action &Does, Path &P);
  bool executeCall(const Action &Does, Path &P) const;
  void branch(const Path &P);
  void leave(const ReturnStmt *Return, const Path &P);
  bool usesResult(const Stmt *S, const Path &P) const;
  bool hasRejoined(const Path &P) const;
  const Scope *hotLoopAround(const Stmt *Wanted) const;

  const Flow &Owner;
  const Body &B;
  const Expr *Origin;
  const unsigned Limit;
  const Stmt *Own;
  const bool TracksResult;
  const ValueDecl *Holder;
  std::deque<Path> Pending;
  llvm::SmallDenseSet<std::tuple<unsigned, size_t, const Scope *>, 64> Seen;
  unsigned Work = 0;
  Outcome Result;
};

/// The loop \p Wanted around the origin or, if that is null, the innermost one.
/// Short loops do not count.
const Scope *Flow::Search::hotLoopAround(const Stmt *Wanted) const {
  for (const Scope *Loop = B.loop(Origin); Loop;
       Loop = Loop->Parent ? Loop->Parent->InnermostLoop : nullptr)
    if ((!Wanted || Loop->Owner == Wanted) && !isShortLoop(B, *Loop))
      return Loop;
  return nullptr;
}

/// Whether \p S reads the origin's result, or the variable that still holds it.
bool Flow::Search::usesResult(const Stmt *S, const Path &P) const {
  constexpr size_t MaxNodes = 64;
  const auto IsHolder = [&](const Stmt *Part) {
    return isa<DeclRefExpr, MemberExpr>(Part) &&
           referencedDecl(cast<Expr>(Part)) == Holder;
  };
  return TracksResult && S &&
         (B.contains(S, Origin) ||
          (Holder && P.Known.has(Holder) &&
           llvm::any_of(B.nodes(S).take_front(MaxNodes), IsHolder)));
}

/// Whether \p P is back on the way that the function takes without the origin.
bool Flow::Search::hasRejoined(const Path &P) const {
  const auto Backwards = llvm::reverse(Owner.actionsOf(*P.At.Block));
  const auto Last =
      llvm::find_if(Backwards, [](const Action &Does) { return Does.S; });
  const Stmt *Here =
      Last == Backwards.end() ? P.At.Block->getTerminatorStmt() : Last->S;
  return !P.IsUnsure && !P.Known.holdsFailure() && Here &&
         !B.contains(Own, Here) && !B.contains(P.Reaction, Here);
}

Outcome Flow::Search::run(Position Start, Knowledge Known) {
  Pending.push_back({Start, std::move(Known)});
  while (!Pending.empty() && !isDone()) {
    follow(Pending.front());
    if (Work >= Limit)
      break;
    Pending.pop_front();
  }
  if (Work >= Limit && !isDone()) {
    Result.Loop = hotLoopAround(nullptr);
    Result.After.Repeats = Result.Loop != nullptr;
    Result.After.IsUnsure =
        llvm::none_of(Pending, [&](const Path &P) { return hasRejoined(P); });
    Result.Pace = Pause::Blocks;
  }
  if (Work >= Limit || Result.After.Repeats)
    Result.After.Exits |= successes(Owner.Success);
  return Result;
}

void Flow::Search::follow(Path P) {
  const CFGBlock &Block = *P.At.Block;
  for (const Action &Does : Owner.actionsOf(Block).drop_front(P.At.Index))
    if (++Work >= Limit || (Does.S && !execute(Does, P)))
      return;
  if (&Block == &Owner.Graph->getExit()) {
    leave(nullptr, P);
    return;
  }
  if (const Stmt *Loop = Block.getLoopTarget();
      Loop && B.contains(Loop, Origin))
    P.Loop = hotLoopAround(Loop);
  branch(P);
}

/// Returns whether the path goes on.
bool Flow::Search::execute(const Action &Does, Path &P) {
  const Stmt *S = Does.S;
  if (S == Origin) {
    if (P.Loop)
      Result = {{true, Result.After.Exits, P.IsUnsure}, P.Loop, P.Pace};
    return false;
  }
  if (const auto *Return = dyn_cast<ReturnStmt>(S)) {
    leave(Return, P);
    return false;
  }
  if (Does.Ends) {
    Result.LeavesAt = Result.LeavesAt ? Result.LeavesAt : S;
    return false;
  }
  if (isa<CallExpr>(S))
    return executeCall(Does, P);

  // Past an undecided branch only a status is tracked, or paths would multiply.
  const auto ValueFor = [&](const ValueDecl *Target, const Expr *Value) {
    return Target && Value && (P.IsCertain || isStatus(*Target))
               ? P.Known.valueOf(Value, B.context())
               : std::nullopt;
  };
  if (const auto *Declaration = dyn_cast<DeclStmt>(S)) {
    if (const auto *Var = dyn_cast<VarDecl>(*Declaration->decl_begin());
        Var && Var->hasLocalStorage())
      P.Known.set(Var, ValueFor(Var, Var->getInit()));
  } else if (const auto *Binary = dyn_cast<BinaryOperator>(S);
             Binary && Binary->isAssignmentOp()) {
    // `Ok &= Step();` and `Status |= Step();` keep a failure.
    const bool Keeps = Binary->getOpcode() == BO_Assign ||
                       Binary->getOpcode() == BO_AndAssign ||
                       Binary->getOpcode() == BO_OrAssign;
    std::optional<KnownValue> Value = ValueFor(
        placeOf(Binary->getLHS()).Leaf, Keeps ? Binary->getRHS() : nullptr);
    if (Value && Binary->getOpcode() != BO_Assign &&
        (Value->Number == 0) != (Binary->getOpcode() == BO_AndAssign))
      Value.reset();
    P.Known.store(Binary->getLHS(), Value);
  } else if (const auto *Unary = dyn_cast<UnaryOperator>(S);
             Unary && Unary->isIncrementDecrementOp()) {
    P.Known.store(Unary->getSubExpr(), std::nullopt);
  }
  return true;
}

bool Flow::Search::executeCall(const Action &Does, Path &P) const {
  const auto &Call = *cast<CallExpr>(Does.S);
  const ArrayRef<const Expr *> Arguments = argumentsOf(Call);
  if (Does.Assigns && !Arguments.empty())
    P.Known.store(objectOf(Call),
                  P.Known.valueOf(Arguments.front(), B.context()));
  // After `List.push_back(X)`, it is empty no more.
  if (!Arguments.empty() && effectOnObject(Call) == Write::Mutate &&
      P.Known.valueOf(objectOf(Call), B.context()) == KnownValue())
    P.Known.set(placeOf(objectOf(Call)).Leaf, std::nullopt);

  // A checking function that is handed the origin's failure.
  if (!Arguments.empty() && Does.Asserts && P.IsCertain) {
    const std::optional<KnownValue> Value =
        P.Known.valueOf(Arguments.front(), B.context());
    if (Value && (Value->IsFailure ||
                  (Value->Number == 0 &&
                   stripped(Arguments.front())->getType()->isBooleanType())))
      return false;
  }
  // `if (hasValue(Result))` may take it by reference, and it is then forgotten.
  const bool IsAsked = Call.getType()->isBooleanType() && !Arguments.empty() &&
                       Arguments.front()->isLValue() &&
                       !Arguments.front()->getType().isConstQualified();
  // `handle(Status);` may throw, for all that is known.
  P.IsUnsure |= !Arguments.empty() && !Does.Assigns &&
                (B.isDiscarded(&Call) || IsAsked) &&
                !isa<CXXOperatorCallExpr>(Call) &&
                usesResult(Arguments.front(), P) && P.Known.holdsFailure();
  P.Known.Failed |= Does.SetsStatus;
  for (const Expr *Argument : Arguments)
    if (!P.Known.empty() && (Argument->isLValue() ||
                             isa<UnaryOperator>(Argument->IgnoreParenCasts())))
      if (!Argument->getType().isConstQualified() &&
          nameOf(Call.getDirectCallee()) != "move")
        P.Known.set(placeOf(Argument).Leaf, std::nullopt);
  P.Pace = std::max(P.Pace, Does.Pace);
  P.IsUnsure |= Does.Pace == Pause::Unknown;
  return P.Pace != Pause::Long;
}

void Flow::Search::branch(const Path &P) {
  const CFGBlock &Block = *P.At.Block;
  if (Block.hasNoReturnElement())
    return;
  std::optional<bool> Truth;
  if (Block.succ_size() == 2 &&
      !isa_and_nonnull<SwitchStmt>(Block.getTerminatorStmt()))
    if (const Expr *Condition = Block.getLastCondition();
        Condition && !P.Known.empty())
      Truth = P.Known.truthOf(Condition, B.context());
  const bool Splits =
      !Truth && llvm::count_if(Block.succs(), [](const CFGBlock *Next) {
                  return Next != nullptr;
                }) > 1;
  const bool Reacts = usesResult(Block.getLastCondition(), P);
  const size_t Known = P.Known.hash();
  for (const auto [Index, Successor] : llvm::enumerate(Block.succs())) {
    const CFGBlock *Next = Successor;
    if (!Next || (Truth && *Truth != (Index == 0)) ||
        !Seen.insert({Next->getBlockID(), Known, P.Loop}).second)
      continue;
    ++Work;
    Pending.push_back({{Next, 0},
                       P.Known,
                       P.Loop,
                       P.Pace,
                       P.IsCertain && !Splits,
                       P.IsUnsure || (Reacts && Splits),
                       Reacts ? Block.getTerminatorStmt() : P.Reaction});
  }
}

static Signal signalOf(KnownValue Value, const Body &B) {
  const QualType Type = B.function()->getReturnType();
  if (Type->isBooleanType())
    return Value.Number == 0 ? Signal::Zero : Signal::One;
  if (Value.IsFailure || Value.Number < 0)
    return Signal::Failure;
  // In `enum Status { Ready, Empty }`, only the last return tells what is
  // usual.
  if (Type->isEnumeralType() && !Value.IsSuccess &&
      names().Status.occursIn(classNameOf(Type)))
    if (const Expr *Last = B.returns().back()->getRetValue();
        Last && Value.Number != 0 &&
        constantOf(Last, B.context()).value_or(0) != Value.Number)
      return Signal::Unknown;
  if (Type->isEnumeralType() || Value.IsSuccess)
    return Signal::None;
  if (Value.Number <= 1)
    return Value.Number == 0 ? Signal::Zero : Signal::One;
  // A larger number is an error code in a function that ends in `return 0`.
  const Expr *Last = B.returns().back()->getRetValue();
  return Last && constantOf(Last, B.context()) == 0 ? Signal::Failure
                                                    : Signal::None;
}

/// A framework reports a failure by throwing, so a tensor is a result:
///   if (!aligned(X)) { warn(); return slowNorm(X); }
static bool givesTensors(QualType Type) {
  const ArrayRef<TemplateArgument> Elements = elementsOf(Type);
  return isTensor(Type) ||
         (classNameOf(Type) != "optional" && !Elements.empty() &&
          isTensor(Elements.front().getAsType()));
}

void Flow::Search::leave(const ReturnStmt *Return, const Path &P) {
  const Expr *Value = Return ? Return->getRetValue() : nullptr;
  Signal Given = Signal::None;
  if (Value && !Value->getType()->isVoidType()) {
    if (const std::optional<KnownValue> Known =
            P.Known.valueOf(Value, B.context()))
      Given = signalOf(*Known, B);
    else if (givesTensors(B.function()->getReturnType()))
      Given = Signal::None;
    // A return that the other paths reach as well gives the ordinary result.
    else if (B.contains(Own, Return) || B.contains(P.Reaction, Return) ||
             usesResult(Value, P) ||
             (Own && referencedDecl(Value) &&
              !B.writes(referencedDecl(Value), Own).empty() &&
              isStatus(*referencedDecl(Value))))
      Given = Signal::Unknown;
  }
  if (P.Known.Failed && (Given == Signal::None || Given == Signal::Unknown))
    Given = Signal::Failure;
  Result.After.Exits |= setOf(Given);
  Result.After.IsUnsure |= P.IsUnsure;
  Result.LeavesAt = Result.LeavesAt ? Result.LeavesAt : Return;
}

Outcome Flow::afterLog(const LogSite &Site) const {
  const Position At = Positions.lookup(Site.Sink);
  if (!isReachable(Site.Sink) || actionsOf(*At.Block)[At.Index].Ends ||
      precedesFailedAssertion(U, Site.Range))
    return {};
  // Its branch or, in `if (Ok) return A; log(); return B;`, the next statement.
  const Stmt *Own = nullptr;
  if (const Scope *Within = B.scope(Site.First))
    Own = Within->Is == Scope::Branch ? Within->Region : B.next(Site.Last);
  while (isa_and_nonnull<NullStmt>(Own))
    Own = B.next(Own);
  if (Own && !isa<ReturnStmt>(Own) && !B.contains(Own, Site.First))
    Own = nullptr;
  return Search(*this, Site.Sink, WorkLimitForLog, Own)
      .run({At.Block, At.Index + 1}, knowledgeAt(Site.Sink));
}

Outcome Flow::after(const Expr *Origin, Signal Result) const {
  const Position At = Positions.lookup(Origin);
  if (!isReachable(Origin) || actionsOf(*At.Block)[At.Index].Ends)
    return {};
  Knowledge Known = knowledgeAt(Origin);
  if (Result == Signal::Zero || Result == Signal::One)
    Known.set(Origin, KnownValue{Result == Signal::One ? 1 : 0});
  if (Result == Signal::Failure) {
    const bool InResult = !Origin->getType()->isVoidType() &&
                          !Origin->getType()->isBooleanType() &&
                          !Origin->getType()->isPointerType();
    Known.set(Origin,
              InResult ? std::optional(KnownValue::failure()) : std::nullopt);
    Known.Failed |= !InResult;
  }
  // What the call is given the address of, it may have set.
  if (const auto *Call = dyn_cast<CallExpr>(Origin))
    for (const Expr *Argument : argumentsOf(*Call))
      if (const ValueDecl *Out = placeOf(Argument).Leaf;
          Out && !B.writes(Out, Call).empty())
        Known.set(Out, std::nullopt);
  const bool TracksResult = Known.has(Origin);
  return Search(*this, Origin, WorkLimit, /*Own=*/nullptr, TracksResult)
      .run({At.Block, At.Index + 1}, std::move(Known));
}

bool Flow::neverReturns() const {
  return Graph && Search(*this, nullptr, WorkLimit)
                          .run({&Graph->getEntry(), 0}, {})
                          .After.Exits == 0;
}

} // namespace clang::tidy::logtidy
