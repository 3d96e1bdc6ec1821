//===--- StepGraph.cpp - Control flow, as steps on terms ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "paths/StepGraph.h"
#include "ast/Stops.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Analysis/Analyses/PostOrderCFGView.h"
#include "llvm/ADT/SetVector.h"

namespace clang::tidy::logtidy {

StepGraph::StepGraph(const LogUnit &U, const Body &B, TermPool &Pool)
    : U(U), B(B), Pool(Pool), Uses(U, B), Terms(Pool, B) {}

const CFG *StepGraph::cfg() {
  if (Graph)
    return Graph->get();
  CFG::BuildOptions Options;
  Options.setAllAlwaysAdd();
  Options.AddInitializers = true;
  Options.AddEHEdges = llvm::any_of(B.nodes(), llvm::IsaPred<CXXTryStmt>);
  Graph = CFG::buildCFG(&B.owner(), B.owner().getBody(), &B.context(), Options);
  if (!*Graph)
    return nullptr;

  Blocks.resize((*Graph)->getNumBlockIDs());
  unsigned Rank = 0;
  for (const CFGBlock *Block : PostOrderCFGView(Graph->get()))
    Blocks[Block->getBlockID()].Rank = ++Rank;
  for (const CFGBlock *Block : **Graph)
    for (unsigned I = 0; I < Block->size(); ++I)
      if (const std::optional<CFGStmt> Element = (*Block)[I].getAs<CFGStmt>())
        Positions[Element->getStmt()] = {Block, I};
  // The CFG splits `int a, b;` in two.
  for (const auto &[Part, Whole] : (*Graph)->synthetic_stmts())
    Positions[Whole] = Positions.lookup(Part);
  return Graph->get();
}

const StepGraph::BlockFacts &StepGraph::read(const CFGBlock &Block) {
  BlockFacts &Facts = Blocks[Block.getBlockID()];
  if (std::exchange(Facts.IsRead, true))
    return Facts;
  for (unsigned I = 0; I < Block.size(); ++I) {
    const size_t First = Facts.Steps.size();
    if (const std::optional<CFGStmt> Element = Block[I].getAs<CFGStmt>())
      readStatement(Element->getStmt(), Facts.Steps);
    for (Step &New : llvm::drop_begin(Facts.Steps, First))
      New.Element = I;
  }
  for (const CFGBlock *From : Block.preds())
    if (From && rank(*From) > 0 && !From->hasNoReturnElement())
      Facts.Edges.push_back(readEdge(*From, Block));
  return Facts;
}

IntegerSet StepGraph::valuesOf(const CaseStmt &Case) {
  return IntegerSet::between(
      Terms.read(Case.getLHS())->Number,
      Terms.read(Case.getRHS() ? Case.getRHS() : Case.getLHS())->Number);
}

/// Whether the cases of \p Switch are all the enumerators of one enumeration.
/// C often keeps such a value in an `int`.
static bool hasCaseForEveryEnumerator(const SwitchStmt &Switch) {
  llvm::SmallSetVector<const Decl *, 8> Named;
  for (const SwitchCase *Label = Switch.getSwitchCaseList(); Label;
       Label = Label->getNextSwitchCase())
    if (const auto *Case = dyn_cast<CaseStmt>(Label))
      Named.insert(referencedDecl(Case->getLHS()));
  const auto *Any = dyn_cast_or_null<EnumConstantDecl>(
      Named.size() > 1 ? Named.front() : nullptr);
  return Any &&
         llvm::all_of(cast<EnumDecl>(Any->getDeclContext())->enumerators(),
                      [&](const Decl *D) { return Named.contains(D); });
}

BlockEdge StepGraph::readEdge(const CFGBlock &From, const CFGBlock &To) {
  BlockEdge Way{&From, From.getTerminatorStmt(), nullptr, {}, nullptr};
  if (const auto *Switch = dyn_cast_or_null<SwitchStmt>(Way.Cause)) {
    Way.Condition = Switch->getCond();
    if (const auto *Case = dyn_cast_or_null<CaseStmt>(To.getLabel());
        Case && *From.succ_rbegin() != &To) {
      Way.Values = valuesOf(*Case);
      Way.Label = Case;
      return Way;
    }
    SmallVector<IntegerSet::Interval, 2> Listed;
    for (const SwitchCase *Label = Switch->getSwitchCaseList(); Label;
         Label = Label->getNextSwitchCase()) {
      if (const auto *Case = dyn_cast<CaseStmt>(Label)) {
        const IntegerSet Values = valuesOf(*Case);
        llvm::append_range(Listed, Values.intervals());
      } else {
        Way.Label = Label;
      }
    }
    Way.Values = !Way.Label && hasCaseForEveryEnumerator(*Switch)
                     ? IntegerSet()
                     : ~IntegerSet(std::move(Listed));
  } else if (isa_and_nonnull<IfStmt, ForStmt, WhileStmt, DoStmt,
                             CXXForRangeStmt, AbstractConditionalOperator,
                             BinaryOperator>(Way.Cause) &&
             From.succ_size() == 2 && From.getTerminatorCondition()) {
    const CFGBlock *IfTrue = *From.succ_begin();
    const CFGBlock *IfFalse = *From.succ_rbegin();
    if (IfTrue == IfFalse)
      return Way;
    // Of `a && b`, only `b` is left for this block to test.
    Way.Condition = From.getLastCondition();
    if (!Way.Condition)
      Way.Condition = dyn_cast<Expr>(From.getTerminatorCondition());
    Way.Values = IntegerSet::meaning(IfTrue == &To);
  }
  return Way;
}

Step StepGraph::count(const Expr *At, const Expr *Counter, bool Up) {
  const Term *Target = Terms.read(Counter);
  return {Step::Store, At, Target,
          Pool.binary(Up ? BO_Add : BO_Sub, Target, Pool.constant(1))};
}

void StepGraph::readDeclaration(const DeclStmt &Declaration, Steps &Out) {
  const auto *Var = dyn_cast<VarDecl>(*Declaration.decl_begin());
  if (!Var || !Var->hasLocalStorage())
    return;
  const Term *Target = Terms.variable(Var);
  if (Var->hasInit())
    Out.push_back(
        {Step::Store, &Declaration, Target, Terms.read(Var->getInit()), Var});
  else
    Out.push_back({Step::Scramble, &Declaration, Target});
  Out.push_back({Step::Declare, &Declaration, Target, nullptr, Var});
}

void StepGraph::readAssignment(const BinaryOperator &Assignment, Steps &Out) {
  const Term *Target = Terms.read(Assignment.getLHS());
  const Term *Value = Terms.read(Assignment.getRHS());
  if (Assignment.isCompoundAssignmentOp()) {
    const BinaryOperatorKind Opcode =
        BinaryOperator::getOpForCompoundAssignment(Assignment.getOpcode());
    Value = Assignment.getRHS()->getType()->isFloatingType()
                ? Pool.unknown(Term::Inexact, nullptr, {Target, Value},
                               IntegerSet::all(), Opcode)
                : Pool.binary(Opcode, Target, Value);
  }
  Out.push_back({Step::Store, &Assignment, Target, Value});
}

/// Reads what a non-const method does to a container, pointer or optional.
void StepGraph::readLibraryMethod(const CallExpr &Call, Steps &Out) {
  const Expr *Object = objectOf(Call)->IgnoreParenImpCasts();
  const Term *Target = Terms.read(Object);
  const StringRef Name = nameOf(Call.getDirectCallee());
  const ArrayRef<const Expr *> Arguments = argumentsOf(Call);
  if (Name == "reset" && isNullable(Object->getType())) {
    Out.push_back(
        {Step::Store, &Call, Target,
         Arguments.empty() ? Pool.constant(0) : Terms.read(Arguments.front())});
  } else if (Name == "clear") {
    Out.push_back({Step::Store, &Call, Pool.length(Target), Pool.constant(0)});
  } else if (Name == "resize" && !Arguments.empty()) {
    Out.push_back({Step::Store, &Call, Pool.length(Target),
                   Terms.read(Arguments.front())});
  } else if (Name.starts_with("push") || Name == "emplace_back") {
    Out.push_back({Step::Store, &Call, Pool.length(Target),
                   Pool.binary(BO_Add, Pool.length(Target), Pool.constant(1))});
  } else if (Name.empty()
                 ? classNameOf(Object->getType()).ends_with("map")
                 : Name != "reserve" && !names().Accessor.contains(Name) &&
                       (B.isDiscarded(&Call) || Name == "insert" ||
                        Name.contains("emplace"))) {
    Out.push_back({Step::Scramble, &Call, Target});
  }
}

bool onlyHandsOut(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  return Callee && objectOf(Call) &&
         (Callee->getOverloadedOperator() == OO_Subscript
              ? !classNameOf(objectOf(Call)->getType()).ends_with("map")
              : names().Accessor.contains(nameOf(Callee)));
}

void StepGraph::readCall(const CallExpr &Call, Steps &Out) {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.getDirectCallee());
  if (const Expr *Checked = assertedBy(Call, B)) {
    const Term *Value = Terms.read(Checked);
    const bool IsStatus = Checked->getType()->isIntegralOrEnumerationType() &&
                          !Checked->isKnownToHaveBooleanValue();
    Out.push_back({Step::Require, &Call, nullptr,
                   IsStatus ? Pool.isFalse(Value) : Value});
  }
  const bool OnlyComputes =
      Uses.siteOf(&Call) || (Method && Method->isConst()) ||
      Call.getBuiltinCallee() != 0 ||
      (Method && isInSystemHeader(*Method) && onlyHandsOut(Call));
  Out.push_back({OnlyComputes ? Step::Compute : Step::Call, &Call});

  const Expr *Object = objectOf(Call);
  if (!Method || Method->isConst() || !Object)
    return;
  const OverloadedOperatorKind Operator = Method->getOverloadedOperator();
  if (Operator == OO_Equal)
    Out.push_back({Step::Store, &Call, Terms.read(Object),
                   Terms.stored(Object->getType(), argumentsOf(Call).front())});
  else if (Operator == OO_PlusPlus || Operator == OO_MinusMinus)
    Out.push_back(count(&Call, Object, Operator == OO_PlusPlus));
  else if (CXXOperatorCallExpr::isAssignmentOp(Operator))
    Out.push_back({Step::Scramble, &Call, Terms.read(Object)});
  else if (const QualType Type = Object->IgnoreParenImpCasts()->getType();
           isLibraryClass(Type))
    readLibraryMethod(Call, Out);
}

void StepGraph::readChanges(const Stmt *S, Steps &Out) {
  for (const Access *A : Uses.at(S)) {
    // Passing an object of the user's by reference is taken not to change what
    // conditions read from it:
    //   if (Opts.Timed) Start = now(); run(Opts); if (Opts.Timed) log(Start);
    const QualType Type = A->Part->getType();
    const bool IsPlain = Type->isScalarType() || isLibraryClass(Type);
    const bool IsFilled = A->Is == Access::Lend &&
                          (IsPlain || Type->isArrayType()) &&
                          Terms.read(A->At)->Is == Term::Evaluation;
    const bool IsCaptured = A->Is == Access::Escape && isLibraryClass(Type) &&
                            isa_and_nonnull<LambdaExpr>(B.parent(A->Reference));
    if (IsFilled || IsCaptured)
      Out.push_back({Step::Scramble, S, Terms.read(A->Part)});
    else if (A->Is == Access::Escape && Type->isScalarType() &&
             !Type.isConstQualified())
      Out.push_back({Step::Expose, S, Terms.read(A->Part)});

    Out.push_back({Step::Touch, S, nullptr, nullptr, nullptr, A});
  }
}

const Expr *pointerUsedBy(const Stmt *S) {
  if (const auto *Member = dyn_cast<MemberExpr>(S))
    return Member->isArrow() && !isa<CXXThisExpr>(Member->getBase())
               ? Member->getBase()
               : nullptr;
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(S))
    return isNullable(Subscript->getBase()->IgnoreParenImpCasts()->getType())
               ? Subscript->getBase()
               : nullptr;
  const auto *Unary = dyn_cast<UnaryOperator>(S);
  return Unary && Unary->getOpcode() == UO_Deref ? Unary->getSubExpr()
                                                 : nullptr;
}

bool StepGraph::isFollowed(const CallExpr &Call) const {
  constexpr size_t MaxCalleeNodes = 150;
  const Body *Callee = U.bodyOf(Call.getDirectCallee());
  return Callee && Call.getType()->isScalarType() &&
         Callee->nodes().size() <= MaxCalleeNodes;
}

void StepGraph::readStatement(const Stmt *S, Steps &Out) {
  if (const auto *Declaration = dyn_cast<DeclStmt>(S))
    return readDeclaration(*Declaration, Out);
  const auto *E = dyn_cast<Expr>(S);
  if (!E)
    return;
  const LogSite *Site = Uses.siteOf(E);
  const bool IsFatalLog =
      Site && Site->Severity == Level::Fatal && E == Site->Sink;
  if (IsFatalLog || stopsAt(U, B, E)) {
    Out.push_back({Step::Require, S, nullptr, Pool.constant(0)});
    return;
  }

  if (const auto *Call = dyn_cast<CallExpr>(E)) {
    readCall(*Call, Out);
  } else if (const auto *Binary = dyn_cast<BinaryOperator>(E);
             Binary && Binary->isAssignmentOp()) {
    readAssignment(*Binary, Out);
  } else if (const auto *Unary = dyn_cast<UnaryOperator>(E);
             Unary && Unary->isIncrementDecrementOp()) {
    Out.push_back(count(E, Unary->getSubExpr(), Unary->isIncrementOp()));
  } else if (const Expr *Pointer = pointerUsedBy(E);
             Pointer && !Uses.siteOf(E)) {
    Out.push_back({Step::Require, S, Terms.read(Pointer), Terms.read(Pointer)});
  }
  if (isa<CallExpr, CXXConstructExpr, InitListExpr, StmtExpr, AtomicExpr,
          VAArgExpr>(E) &&
      Terms.read(E)->Is == Term::Evaluation && !B.isDiscarded(E))
    Out.push_back({Step::Scramble, S, Terms.read(E)});
  if (const auto *Call = dyn_cast<CallExpr>(E);
      Call && isFollowed(*Call) && Terms.read(E)->Is >= Term::Call)
    Out.push_back({Step::Return, S, Terms.read(E)});
  readChanges(S, Out);
}

} // namespace clang::tidy::logtidy
