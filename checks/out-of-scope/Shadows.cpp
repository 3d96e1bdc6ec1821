//===--- Shadows.cpp - Inner names that took a logged value ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/ValueFaults.h"
#include "out-of-scope/Views.h"
#include "clang/AST/ASTContext.h"

namespace clang::tidy::logtidy {

/// The variable whose declaration brings \p Inner into being.
static const VarDecl *holderOf(const ValueDecl *Inner) {
  const auto *Binding = dyn_cast<BindingDecl>(Inner);
  return cast<VarDecl>(Binding ? Binding->getDecomposedDecl() : Inner);
}

/// The locals and the structured bindings of \p B by name, in source order.
static llvm::StringMap<SmallVector<const ValueDecl *, 1>>
localsOf(const Body &B) {
  llvm::StringMap<SmallVector<const ValueDecl *, 1>> Locals;
  for (const Stmt *S : B.nodes()) {
    const auto *Declaration = dyn_cast<DeclStmt>(S);
    if (!Declaration)
      continue;
    for (const Decl *D : Declaration->decls()) {
      if (const auto *Parts = dyn_cast<DecompositionDecl>(D))
        for (const BindingDecl *Binding : Parts->bindings())
          Locals[nameOf(Binding)].push_back(Binding);
      else if (const auto *Var = dyn_cast<VarDecl>(D))
        Locals[nameOf(Var)].push_back(Var);
    }
  }
  return Locals;
}

/// The declarations before \p Use that hide \p Outer, could stand in for it,
/// and are given a value.
SmallVector<const ValueDecl *, 1>
ValueFaultFinder::namesakesOf(const ValueDecl &Outer, const Expr *Use) {
  constexpr size_t MaxNamesakes = 16;
  if (!Locals)
    Locals = localsOf(B);
  const ArrayRef<const ValueDecl *> All = (*Locals)[nameOf(&Outer)];
  const auto Before = [&](const Stmt *S) {
    return llvm::partition_point(All, [&](const ValueDecl *D) {
      return S && B.precedes(B.declaration(holderOf(D)), S);
    });
  };
  const QualType Wanted = Outer.getType().getNonReferenceType();
  SmallVector<const ValueDecl *, 1> Found;
  for (const ValueDecl *Inner :
       ArrayRef(Before(B.declaration(dyn_cast<VarDecl>(&Outer))), Before(Use))
           .take_back(MaxNamesakes)) {
    const VarDecl *Holder = holderOf(Inner);
    const QualType Type = Inner->getType().getNonReferenceType();
    if (Inner != &Outer && Inner->getLocation().isFileID() &&
        (B.context().hasSameUnqualifiedType(Type, Wanted) ||
         (Type->isArithmeticType() && Wanted->isArithmeticType()) ||
         (isText(Type) && isText(Wanted))) &&
        (!Uses.changes(Holder).empty() ||
         (Holder->hasInit() && !isPlaceholder(Holder->getInit(), B.context()))))
      Found.push_back(Inner);
  }
  return Found;
}

/// One of \p Namesakes from which a path leads to \p Use, past no step that
/// \p Sets the outer variable.
static const ValueDecl *reaching(PathSearch &Search, const Body &B,
                                 const Expr *Use,
                                 ArrayRef<const ValueDecl *> Namesakes,
                                 llvm::function_ref<bool(const Step &)> Sets) {
  const ValueDecl *Found = nullptr;
  PathQuery Query;
  Query.Judge = [&](const Step &S) {
    if (Sets(S))
      return PathQuery::Defines;
    const auto *Inner = llvm::find_if(Namesakes, [&](const ValueDecl *D) {
      return S.Is == Step::Declare && S.Declared == holderOf(D);
    });
    if (Inner == Namesakes.end())
      return PathQuery::Unrelated;
    Found = *Inner;
    return PathQuery::Origin;
  };
  return !Namesakes.empty() && Search.find(B, Use, Query) ? Found : nullptr;
}

const ValueDecl *ValueFaultFinder::findShadow(const Access &Read) {
  const auto Namesakes = namesakesOf(*Read.Var, Read.Reference);
  if (!Read.Path.empty() || Namesakes.empty() || !hasVisibleChanges(Read.Var))
    return nullptr;
  return reaching(Search, B, Read.Reference, Namesakes, [&](const Step &S) {
    return S.touches(Read) || S.Declared == Read.Var;
  });
}

/// A parameter, a member or a global has a value of its own. So the inner
/// variable was meant for it only if nothing at all reads that one.
std::optional<ValueFault> ValueFaultFinder::findHiddenState(const Expr *Use) {
  const ValueDecl *Outer = referencedDecl(Use);
  const auto *Member = dyn_cast<MemberExpr>(Use);
  if (!isa_and_nonnull<VarDecl, FieldDecl>(Outer) || !B.has(Use) ||
      Outer->getType().getNonReferenceType().isConstQualified() ||
      (Member ? !isa<CXXThisExpr>(stripped(Member->getBase()))
              : B.declaration(dyn_cast<VarDecl>(Outer)) != nullptr) ||
      !B.writes(Outer).empty())
    return std::nullopt;
  auto Namesakes = namesakesOf(*Outer, Use);
  llvm::erase_if(Namesakes, [&](const ValueDecl *Inner) {
    const auto *Var = dyn_cast<VarDecl>(Inner);
    return !Var || B.contains(blockOf(B, Var), Use) ||
           llvm::any_of(Uses.of(Var), [](const Access *A) {
             return A->Is != Access::Assign;
           });
  });
  const ValueDecl *Inner =
      reaching(Search, B, Use, Namesakes, [](const Step &) { return false; });
  if (!Inner)
    return std::nullopt;
  return ValueFault{Lack::Shadowed, Use, nullptr, {}, {}, Inner};
}

} // namespace clang::tidy::logtidy
