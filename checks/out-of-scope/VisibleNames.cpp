//===--- VisibleNames.cpp - Name lookup after the parse -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/VisibleNames.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::logtidy {

VisibleNames::VisibleNames(const LogUnit &U, const FunctionDecl &Function)
    : U(U), Function(Function) {
  const FunctionDecl *Pattern = Function.getTemplateInstantiationPattern();
  const FunctionDecl &Written =
      Pattern && Pattern->getBody() ? *Pattern : Function;
  const SourceLocation End = Written.getBody()->getEndLoc();
  for (const ParmVarDecl *Parameter : Written.parameters())
    declare(Parameter, End);
  for (const DeclContext *Outer = &Written; Outer; Outer = Outer->getParent())
    if (const TemplateParameterList *Parameters =
            cast<Decl>(Outer)->getDescribedTemplateParams())
      for (const NamedDecl *Parameter : *Parameters)
        Locals[nameOf(Parameter)].push_back(
            {Parameter,
             U.sources()
                 .getExpansionRange(Written.getBody()->getSourceRange())
                 .getAsRange()});
  collect(Written.getBody(), End);
}

void VisibleNames::declare(const Decl *D, SourceLocation End) {
  const SourceManager &SM = U.sources();
  if (!nameOf(D).empty())
    Locals[nameOf(D)].push_back({cast<NamedDecl>(D),
                                 {SM.getExpansionLoc(D->getLocation()),
                                  SM.getExpansionRange(End).getEnd()}});
  if (const auto *Bindings = dyn_cast<DecompositionDecl>(D))
    for (const BindingDecl *Binding : Bindings->bindings())
      declare(Binding, End);
  else if (const auto *Enum = dyn_cast<EnumDecl>(D))
    for (const EnumConstantDecl *Constant : Enum->enumerators())
      declare(Constant, End);
  else if (const auto *Using = dyn_cast<UsingDirectiveDecl>(D))
    UsedNamespaces.push_back(Using->getNominatedNamespace());
}

void VisibleNames::collect(const Stmt *S, SourceLocation End) {
  if (isa<CompoundStmt, IfStmt, ForStmt, CXXForRangeStmt, WhileStmt, SwitchStmt,
          CXXCatchStmt, LambdaExpr>(S))
    End = S->getEndLoc();
  if (const auto *Declaration = dyn_cast<DeclStmt>(S)) {
    for (const Decl *D : Declaration->decls())
      declare(D, End);
  } else if (const auto *Handler = dyn_cast<CXXCatchStmt>(S)) {
    if (Handler->getExceptionDecl())
      declare(Handler->getExceptionDecl(), End);
  } else if (const auto *Lambda = dyn_cast<LambdaExpr>(S)) {
    for (const ParmVarDecl *Parameter : Lambda->getCallOperator()->parameters())
      declare(Parameter, End);
    for (const LambdaCapture &Capture : Lambda->captures())
      if (Lambda->isInitCapture(&Capture))
        declare(Capture.getCapturedVar(), End);
  } else if (const auto *Captured = dyn_cast<CapturedStmt>(S)) {
    collect(Captured->getCapturedStmt(), End);
  }
  for (const Stmt *Child : S->children())
    if (Child)
      collect(Child, End);
}

bool VisibleNames::isMemberOf(
    const DeclContext *Context, DeclarationName Name,
    llvm::SmallPtrSetImpl<const DeclContext *> &Searched) const {
  Context = Context->getRedeclContext()->getPrimaryContext();
  if (!Searched.insert(Context).second)
    return false;
  // A local class sees the statics and the constants of its function.
  if (Context->isFunctionOrMethod())
    return Context != Function.getPrimaryContext();
  if (!Context->lookup(Name).empty())
    return true;
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Context))
    return Class->hasDefinition() &&
           llvm::any_of(Class->bases(), [&](const CXXBaseSpecifier &Base) {
             const CXXRecordDecl *Inherited =
                 Base.getType()->getAsCXXRecordDecl();
             return !Inherited || isMemberOf(Inherited, Name, Searched);
           });
  return llvm::any_of(
      Context->using_directives(), [&](const UsingDirectiveDecl *Using) {
        return isMemberOf(Using->getNominatedNamespace(), Name, Searched);
      });
}

bool VisibleNames::isInScope(StringRef Name, SourceLocation At) const {
  if (const auto Found = Locals.find(Name); Found != Locals.end())
    for (const Local &L : llvm::reverse(Found->second))
      if (L.Scope.getBegin() <= At && At <= L.Scope.getEnd())
        return true;

  const IdentifierInfo &Identifier = U.context().Idents.get(Name);
  if (Identifier.getTokenID() != tok::identifier ||
      Identifier.hadMacroDefinition() || Name.starts_with("__"))
    return true;
  llvm::SmallPtrSet<const DeclContext *, 8> Searched;
  for (const DeclContext *Outer = &Function; Outer; Outer = Outer->getParent())
    if (isMemberOf(Outer, &Identifier, Searched))
      return true;
  return llvm::any_of(UsedNamespaces, [&](const DeclContext *Namespace) {
    return isMemberOf(Namespace, &Identifier, Searched);
  });
}

const VarDecl *VisibleNames::missedLocal(StringRef Name,
                                         SourceLocation At) const {
  const auto Found = Locals.find(Name);
  if (Found == Locals.end())
    return nullptr;
  const Local *Later = llvm::partition_point(
      Found->second, [&](const Local &L) { return L.Scope.getBegin() < At; });
  const Local &Nearest =
      Later == Found->second.begin() ? *Later : *std::prev(Later);
  const bool IsOpen =
      Nearest.Scope.getBegin() <= At && At <= Nearest.Scope.getEnd();
  return IsOpen ? nullptr : dyn_cast<VarDecl>(Nearest.Declaration);
}

} // namespace clang::tidy::logtidy
