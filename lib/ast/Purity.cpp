//===--- Purity.cpp - Whether an expression only reads --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/Purity.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/Attr.h"

namespace clang::tidy::logtidy {
namespace {

enum class Effect : uint8_t { None, Unknown, Evident };

class EffectFinder {
public:
  explicit EffectFinder(const Unit &U) : U(U) {}

  /// In a callee, stores to its own locals do not count.
  Effect of(const Stmt *S, bool InCallee);

private:
  Effect ofNode(const Stmt *S, bool InCallee);
  Effect ofCall(const CallExpr &Call, bool InCallee);
  Effect ofFunction(const FunctionDecl &Function);

  const Unit &U;
  llvm::SmallPtrSet<const Body *, 8> Visited;
  unsigned Budget = 4096;
};

} // namespace

static Effect ofStore(const Expr *Target, bool InCallee) {
  return InCallee && placeOf(Target).isLocal() ? Effect::None : Effect::Evident;
}

/// Whether a library function only reads, going by its declaration.
static bool readsOnly(const FunctionDecl &Function) {
  if (Function.hasAttr<ConstAttr>() || Function.hasAttr<PureAttr>())
    return true;
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
      Method && Method->isInstance())
    return Method->isConst() && Method->getOverloadedOperator() != OO_Call;
  if (!isInSystemHeader(*Function.getCanonicalDecl()))
    return false;
  return Function.isConstexpr() || Function.isOverloadedOperator() ||
         nameOf(&Function).starts_with("__fetch_builtin") ||
         names().PureFunction.occursIn(nameOf(&Function));
}

Effect EffectFinder::ofFunction(const FunctionDecl &Function) {
  const Body *Definition = U.bodyOf(&Function);
  if (!Definition)
    return readsOnly(Function) ? Effect::None : Effect::Unknown;
  if (!Visited.insert(Definition).second)
    return Effect::None;
  Effect Worst = Effect::None;
  for (const Stmt *S : Definition->nodes()) {
    if (Worst == Effect::Evident || Budget == 0)
      return std::max(Worst, Effect::Unknown);
    --Budget;
    Worst = std::max(Worst, ofNode(S, /*InCallee=*/true));
  }
  return Worst;
}

Effect EffectFinder::ofCall(const CallExpr &Call, bool InCallee) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee)
    return Effect::Unknown;
  if (Call.getBuiltinCallee() && nameOf(Callee) == "__builtin_expect")
    return Effect::None;
  // A store that is further down may well be to a temporary or a cache.
  if (U.bodyOf(Callee))
    return std::min(ofFunction(*Callee),
                    InCallee ? Effect::Unknown : Effect::Evident);
  if (const std::optional<Write::Kind> Change = effectOnObject(Call)) {
    const Expr *Object = objectOf(Call);
    if (!Object->isLValue() && !Object->getType()->isPointerType())
      return Effect::None;
    const Effect Store = ofStore(Object, InCallee);
    // That a project's method is not const proves nothing.
    return *Change == Write::Mutate && !isInSystemHeader(*Callee)
               ? std::min(Store, Effect::Unknown)
               : Store;
  }
  if (const Expr *Object = objectOf(Call);
      Object && isInSystemHeader(*Callee) &&
      Callee->getOverloadedOperator() != OO_Call) {
    // A map's subscript inserts.
    const bool Inserts = Callee->getOverloadedOperator() == OO_Subscript &&
                         classNameOf(Object->getType()).contains("map");
    return Inserts ? Effect::Unknown : Effect::None;
  }
  if (Callee->getOverloadedOperator() == OO_LessLess ||
      Callee->getOverloadedOperator() == OO_GreaterGreater)
    return Effect::Unknown;
  return ofFunction(*Callee);
}

Effect EffectFinder::ofNode(const Stmt *S, bool InCallee) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(S);
      Binary && Binary->isAssignmentOp())
    return ofStore(Binary->getLHS(), InCallee);
  if (const auto *Unary = dyn_cast<UnaryOperator>(S);
      Unary && Unary->isIncrementDecrementOp())
    return ofStore(Unary->getSubExpr(), InCallee);
  if (const auto *Call = dyn_cast<CallExpr>(S))
    return ofCall(*Call, InCallee);
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(S)) {
    const CXXConstructorDecl &Constructor = *Construct->getConstructor();
    if (Constructor.isDefaulted() || Constructor.isCopyOrMoveConstructor() ||
        isInSystemHeader(Constructor))
      return Effect::None;
    // Its stores are to the new object.
    return std::min(ofFunction(Constructor), Effect::Unknown);
  }
  if (const auto *Atomic = dyn_cast<AtomicExpr>(S))
    return Atomic->getNumSubExprs() > 2 ? Effect::Evident : Effect::None;
  if (const auto *Cast = dyn_cast<ImplicitCastExpr>(S);
      Cast && Cast->getSubExpr()->getType().isVolatileQualified())
    return Effect::Unknown;
  return isa<CXXNewExpr, CXXDeleteExpr, CXXThrowExpr, VAArgExpr, AsmStmt,
             CoroutineSuspendExpr, RecoveryExpr>(S)
             ? Effect::Unknown
             : Effect::None;
}

Effect EffectFinder::of(const Stmt *S, bool InCallee) {
  if (isa<UnaryExprOrTypeTraitExpr>(S))
    return Effect::None;
  Effect Worst = ofNode(S, InCallee);
  for (const Stmt *Child : S->children())
    if (Child && Worst != Effect::Evident)
      Worst = std::max(Worst, of(Child, InCallee));
  return Worst;
}

bool isPure(const Unit &U, const Expr *E) {
  return EffectFinder(U).of(E, false) == Effect::None;
}

bool hasEvidentEffect(const Unit &U, const Expr *E) {
  return EffectFinder(U).of(E, false) == Effect::Evident;
}

} // namespace clang::tidy::logtidy
