//===--- Body.cpp - The structure of one function body --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/Body.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtOpenMP.h"

namespace clang::tidy::logtidy {

Body::Body(const Decl &Owner, const Body *Enclosing, const LambdaExpr *Lambda)
    : Owner(Owner), Enclosing(Enclosing), Lambda(Lambda) {
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Owner)) {
    for (const CXXCtorInitializer *Init : Constructor->inits()) {
      if (Init->isWritten() && Init->isAnyMemberInitializer())
        record(Write::Initialize, {Init->getAnyMember(), nullptr, false, true},
               Init->getInit(), Init->getInit());
      index(Init->getInit());
    }
  }
  if (const auto *Global = dyn_cast<VarDecl>(&Owner)) {
    record(Write::Initialize, {Global, Global}, Global->getInit(),
           Global->getInit());
    index(Global->getInit());
  } else if (const auto *Field = dyn_cast<FieldDecl>(&Owner)) {
    const Expr *Default = Field->getInClassInitializer();
    record(Write::Initialize, {Field, nullptr, false, true}, Default, Default);
    index(Default);
  } else {
    index(Owner.getBody());
  }
}

void Body::index(const Stmt *Root) {
  const size_t First = Order.size();
  SmallVector<Pending, 32> Stack = {{Root, nullptr, nullptr}};
  while (!Stack.empty()) {
    const auto [S, Parent, Within] = Stack.pop_back_val();
    const unsigned Position = Order.size();
    if (!S ||
        !Nodes.try_emplace(S, Node{Parent, Within, Position, Position + 1})
             .second)
      continue;
    Order.push_back(S);
    recordWrites(S);
    const size_t Top = Stack.size();
    addChildren(S, Within, Stack);
    std::reverse(Stack.begin() + Top, Stack.end());
  }
  for (const Stmt *S : llvm::reverse(nodes().drop_front(First))) {
    const Node Child = Nodes.lookup(S);
    if (Child.Parent) {
      unsigned &End = Nodes[Child.Parent].End;
      End = std::max(End, Child.End);
    }
  }
}

/// Whether \p S plainly ends in a jump.
static bool jumpsAway(const Stmt *S) {
  while (const auto *Block = dyn_cast_or_null<CompoundStmt>(S))
    S = Block->body_empty() ? nullptr : Block->body_back();
  return isa_and_nonnull<ReturnStmt, ContinueStmt, BreakStmt, GotoStmt>(S);
}

void Body::addChildren(const Stmt *S, const Scope *Within,
                       SmallVectorImpl<Pending> &Out) {
  if (isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr>(S))
    return;
  if (const auto *Closure = dyn_cast<LambdaExpr>(S)) {
    for (const Expr *Init : Closure->capture_inits())
      Out.push_back({Init, S, Within});
    return;
  }
  if (const auto *Captured = dyn_cast<CapturedStmt>(S)) {
    Out.push_back({Captured->getCapturedStmt(), S, Within});
    return;
  }
  const Scope *Current = Within;
  for (const Stmt *Child : S->children()) {
    if (!Child)
      continue;
    if (!isa<CompoundStmt>(S)) {
      Out.push_back({Child, S, scopeOfChild(S, Child, Within)});
      continue;
    }
    // A label can be reached without passing the exits above it.
    if (isa<SwitchCase, LabelStmt>(Child))
      Current = Within;
    Out.push_back({Child, S, Current});
    if (const auto *If = dyn_cast<IfStmt>(Child);
        If && If->getCond() && jumpsAway(If->getThen()))
      Current = open(Scope::AfterExit, If, S, If->getCond(), false, Current);
  }
}

const Scope *Body::scopeOfChild(const Stmt *S, const Stmt *Child,
                                const Scope *Within) {
  const auto Open = [&](Scope::Kind Is, const Expr *Condition,
                        bool Holds = true) {
    return open(Is, S, Child, Condition, Holds, Within);
  };
  if (const auto *If = dyn_cast<IfStmt>(S)) {
    if (Child == If->getThen() || Child == If->getElse())
      return Open(Scope::Branch, If->getCond(), Child == If->getThen());
  } else if (const auto *Choice = dyn_cast<ConditionalOperator>(S)) {
    if (Child != Choice->getCond())
      return Open(Scope::Branch, Choice->getCond(),
                  Child == Choice->getTrueExpr());
  } else if (const auto *Logic = dyn_cast<BinaryOperator>(S)) {
    if (Logic->isLogicalOp() && Child == Logic->getRHS())
      return Open(Scope::Branch, Logic->getLHS(),
                  Logic->getOpcode() == BO_LAnd);
  } else if (const auto *Switch = dyn_cast<SwitchStmt>(S)) {
    if (Child == Switch->getBody())
      return Open(Scope::Switch, Switch->getCond());
  } else if (const auto *For = dyn_cast<ForStmt>(S)) {
    if (Child != For->getInit())
      return Open(Scope::Loop, For->getCond());
  } else if (const auto *Range = dyn_cast<CXXForRangeStmt>(S)) {
    if (Child == Range->getBody() || Child == Range->getLoopVarStmt())
      return Open(Scope::Loop, nullptr);
  } else if (const auto *While = dyn_cast<WhileStmt>(S)) {
    return Open(Scope::Loop, While->getCond());
  } else if (const auto *Do = dyn_cast<DoStmt>(S)) {
    bool Again = true;
    if (Do->getCond()->isValueDependent() ||
        !Do->getCond()->EvaluateAsBooleanCondition(Again, context()) || Again)
      return Open(Scope::Loop, Do->getCond());
  } else if (isa<CXXCatchStmt>(S)) {
    return Open(Scope::Handler, nullptr);
  } else if (const auto *Declaration = dyn_cast<DeclStmt>(S)) {
    if (const auto *Var = dyn_cast<VarDecl>(*Declaration->decl_begin());
        Var && Var->isStaticLocal())
      return Open(Scope::StaticInitializer, nullptr);
  }
  return Within;
}

const Scope *Body::open(Scope::Kind Is, const Stmt *Opener, const Stmt *Region,
                        const Expr *Condition, bool Holds,
                        const Scope *Parent) {
  Scope &New =
      Scopes.emplace_back(Scope{Is, Opener, Region, Condition, Holds, Parent,
                                Parent ? Parent->InnermostLoop : nullptr});
  if (Is == Scope::Loop)
    New.InnermostLoop = &New;
  return &New;
}

void Body::record(Write::Kind Is, Place Target, const Expr *Value,
                  const Stmt *At) {
  if (Target.Leaf)
    Writes[cast<ValueDecl>(Target.Leaf->getCanonicalDecl())].push_back(
        {Is, Target, Value, At});
}

void Body::recordWrites(const Stmt *S) {
  if (const auto *Return = dyn_cast<ReturnStmt>(S)) {
    Returns.push_back(Return);
  } else if (const auto *Declaration = dyn_cast<DeclStmt>(S)) {
    for (const Decl *D : Declaration->decls()) {
      if (const auto *Var = dyn_cast<VarDecl>(D)) {
        Declarations[Var] = S;
        if (Var->hasInit())
          record(Write::Initialize, {Var, Var}, Var->getInit(), S);
      }
    }
  } else if (const auto *Binary = dyn_cast<BinaryOperator>(S)) {
    if (Binary->getOpcode() == BO_Assign)
      record(Write::Assign, placeOf(Binary->getLHS()), Binary->getRHS(), S);
    else if (Binary->isCompoundAssignmentOp())
      record(Write::Count, placeOf(Binary->getLHS()), nullptr, S);
  } else if (const auto *Unary = dyn_cast<UnaryOperator>(S)) {
    if (Unary->isIncrementDecrementOp())
      record(Write::Count, placeOf(Unary->getSubExpr()), nullptr, S);
  } else if (const auto *Atomic = dyn_cast<AtomicExpr>(S)) {
    if (Atomic->getNumSubExprs() > 2)
      record(Write::Mutate, placeOf(Atomic->getPtr()), nullptr, S);
  } else if (const auto *Call = dyn_cast<CallExpr>(S)) {
    recordCallWrites(*Call);
  }
}

std::optional<Write::Kind> effectOnObject(const CallExpr &Call) {
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.getDirectCallee());
  if (!Method || !objectOf(Call) || Method->isConst() ||
      isa<CXXConversionDecl>(Method))
    return std::nullopt;
  switch (Method->getOverloadedOperator()) {
  case OO_Equal:
    return Write::Assign;
  case OO_PlusPlus:
  case OO_MinusMinus:
  case OO_PlusEqual:
  case OO_MinusEqual:
    return Write::Count;
  case OO_Subscript:
  case OO_Star:
  case OO_Arrow:
  case OO_Call:
    return std::nullopt;
  default:
    break;
  }
  const StringRef Name = nameOf(Method);
  if (Name == "store")
    return Write::Assign;
  if (Name == "fetch_add" || Name == "fetch_sub")
    return Write::Count;
  if (names().Accessor.contains(Name))
    return std::nullopt;
  return Write::Mutate;
}

/// The variable that \p Argument hands to the callee in a wrapper, as OpenCV's
/// output arrays do; else \p Argument itself.
static const Expr *unwrapped(const Expr *Argument) {
  const auto *Wrapper = dyn_cast<CXXConstructExpr>(Argument->IgnoreImplicit());
  if (!Wrapper || Wrapper->getNumArgs() != 1 ||
      Wrapper->getConstructor()->getPrimaryTemplate())
    return Argument;
  const Expr *Held = Wrapper->getArg(0);
  return Held->isLValue() && !Held->getType().isConstQualified() ? Held
                                                                 : Argument;
}

void Body::recordCallWrites(const CallExpr &Call) {
  const ArrayRef<const Expr *> Arguments = argumentsOf(Call);
  if (const std::optional<Write::Kind> Is = effectOnObject(Call)) {
    Place Object = placeOf(objectOf(Call));
    Object.Element |= objectOf(Call)->getType()->isPointerType();
    record(*Is, Object,
           *Is == Write::Assign && !Arguments.empty() ? Arguments.front()
                                                      : nullptr,
           &Call);
  }

  const FunctionDecl *Callee = Call.getDirectCallee();
  for (const auto [Index, Given] : llvm::enumerate(Arguments)) {
    const Expr *Argument = unwrapped(Given);
    const QualType Type = Argument->getType();
    if (Argument->isLValue() && !Type.isConstQualified()) {
      // A forwarding reference binds to anything, and says nothing.
      const FunctionDecl *Pattern =
          Callee && Callee->getPrimaryTemplate()
              ? Callee->getPrimaryTemplate()->getTemplatedDecl()
              : nullptr;
      const bool Forwarded = Pattern && Pattern->getNumParams() > 0 &&
                             Pattern
                                 ->getParamDecl(std::min<unsigned>(
                                     Index, Pattern->getNumParams() - 1))
                                 ->getType()
                                 .getNonPackExpansionType()
                                 ->isRValueReferenceType();
      if (!Forwarded || Call.getType()->isBooleanType())
        record(Write::Mutate, placeOf(Argument), nullptr, &Call);
    } else if (Type->isPointerType() &&
               !Type->getPointeeType().isConstQualified()) {
      const auto *Address =
          dyn_cast<UnaryOperator>(Argument->IgnoreParenCasts());
      const bool TakesAddress = Address && Address->getOpcode() == UO_AddrOf;
      // A visible callee reports its own stores to members, and a format
      // function only reads what is passed through its ellipsis.
      if (!TakesAddress && Callee &&
          (Index >= Callee->getNumParams() ||
           (Type->getPointeeType()->isRecordType() && Callee->hasBody())))
        continue;
      Place Target = placeOf(Argument);
      Target.Element |= !TakesAddress;
      record(Write::Mutate, Target, nullptr, &Call);
    }
  }
}

ArrayRef<const Stmt *> Body::nodes(const Stmt *S) const {
  const Node N = Nodes.lookup(S);
  return nodes().slice(N.Begin, N.End - N.Begin);
}

static bool isTransparent(const Stmt *S) {
  return isa<ParenExpr, ImplicitCastExpr, FullExpr, MaterializeTemporaryExpr,
             CXXBindTemporaryExpr>(S);
}

const Stmt *Body::writtenParent(const Stmt *S) const {
  do {
    S = parent(S);
  } while (S && isTransparent(S));
  return S;
}

const Stmt *Body::next(const Stmt *S) const {
  while (isa_and_nonnull<FullExpr, SwitchCase, LabelStmt>(parent(S)))
    S = parent(S);
  const Node N = Nodes.lookup(S);
  if (!isa_and_nonnull<CompoundStmt>(N.Parent) || N.End == Order.size())
    return nullptr;
  return parent(Order[N.End]) == N.Parent ? Order[N.End] : nullptr;
}

const Scope *Body::loop(const Stmt *S) const {
  const Scope *Within = scope(S);
  return Within ? Within->InnermostLoop : nullptr;
}

bool Body::contains(const Stmt *Outer, const Stmt *Inner) const {
  const Node Range = Nodes.lookup(Outer);
  const auto Found = Nodes.find(Inner);
  return Found != Nodes.end() && Range.Begin <= Found->second.Begin &&
         Found->second.Begin < Range.End;
}

bool Body::precedes(const Stmt *First, const Stmt *Second) const {
  return Nodes.lookup(First).Begin < Nodes.lookup(Second).Begin;
}

bool Body::isStatement(const Stmt *S) const {
  while (isa_and_nonnull<FullExpr, CXXBindTemporaryExpr, ImplicitCastExpr>(
      parent(S)))
    S = parent(S);
  const Stmt *Parent = parent(S);
  if (!Parent)
    return false;
  if (const auto *If = dyn_cast<IfStmt>(Parent))
    return S == If->getThen() || S == If->getElse();
  if (const auto *Case = dyn_cast<SwitchCase>(Parent))
    return S == Case->getSubStmt();
  if (const auto *For = dyn_cast<ForStmt>(Parent))
    return S == For->getBody();
  if (const auto *Range = dyn_cast<CXXForRangeStmt>(Parent))
    return S == Range->getBody();
  if (const auto *While = dyn_cast<WhileStmt>(Parent))
    return S == While->getBody();
  if (const auto *Do = dyn_cast<DoStmt>(Parent))
    return S == Do->getBody();
  return isa<CompoundStmt, LabelStmt, AttributedStmt, CapturedStmt,
             OMPExecutableDirective>(Parent);
}

bool Body::isDiscarded(const Stmt *S) const {
  while (!isStatement(S)) {
    const Stmt *Parent = parent(S);
    if (!Parent)
      return false;
    if (const auto *E = dyn_cast<Expr>(S); E && E->getType()->isVoidType())
      return true;
    if (const auto *Binary = dyn_cast<BinaryOperator>(Parent)) {
      if (Binary->isCommaOp() && S == Binary->getLHS())
        return true;
      if (S == Binary->getLHS() ||
          !(Binary->isCommaOp() || Binary->isLogicalOp()))
        return false;
    } else if (const auto *Choice = dyn_cast<ConditionalOperator>(Parent)) {
      if (S == Choice->getCond())
        return false;
    } else if (const auto *Cast = dyn_cast<ExplicitCastExpr>(Parent)) {
      return Cast->getType()->isVoidType();
    } else if (!isTransparent(Parent)) {
      return false;
    }
    S = Parent;
  }
  return true;
}

ArrayRef<Write> Body::writes(const ValueDecl *D) const {
  const auto *Found = Writes.find(cast<ValueDecl>(D->getCanonicalDecl()));
  if (Found == Writes.end())
    return {};
  return Found->second;
}

ArrayRef<Write> Body::writes(const ValueDecl *D, const Stmt *Within) const {
  const ArrayRef<Write> All = writes(D);
  const Node Range = Nodes.lookup(Within);
  const auto FirstFrom = [&](unsigned Position) {
    return llvm::partition_point(All, [&](const Write &W) {
      return Nodes.lookup(W.At).Begin < Position;
    });
  };
  return {FirstFrom(Range.Begin), FirstFrom(Range.End)};
}

const Expr *Body::onlyValue(const ValueDecl *Local) const {
  if (const auto *Binding = dyn_cast<BindingDecl>(Local))
    Local = Binding->getDecomposedDecl();
  const auto *Var = dyn_cast_or_null<VarDecl>(Local);
  if (!Var || !Var->hasLocalStorage() || !declaration(Var))
    return nullptr;
  const ArrayRef<Write> All = writes(Var);
  return All.size() == 1 && All.front().Is == Write::Initialize
             ? All.front().Value
             : nullptr;
}

} // namespace clang::tidy::logtidy
