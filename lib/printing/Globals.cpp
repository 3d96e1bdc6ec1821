//===--- Globals.cpp - What the state outside a log stands for ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "printing/Globals.h"
#include "loggers/Conventions.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/DeclTemplate.h"

namespace clang::tidy::logtidy {

static bool listsLevels(QualType Type) {
  constexpr long MinLevels = 3;
  if (const auto *Atomic = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
          Type->getAsCXXRecordDecl());
      Atomic && nameOf(Atomic) == "atomic")
    Type = Atomic->getTemplateArgs()[0].getAsType();
  const auto *Enum = dyn_cast_or_null<EnumDecl>(Type->getAsTagDecl());
  return Enum && llvm::count_if(Enum->enumerators(), [](const Decl *D) {
                   return levelInName(Words(nameOf(D))).has_value();
                 }) >= MinLevels;
}

bool holdsLogLevel(const ValueDecl &State) {
  if (listsLevels(State.getType()))
    return true;
  const NameVocabulary &Names = names();
  const Words Name(nameOf(&State));
  return Names.LogLevel.occursIn(Name) &&
         (Names.Logging.occursIn(Name) ||
          llvm::all_of(Name.all(), [&](const std::string &Word) {
            return Names.LogLevel.contains(Word) ||
                   Names.LevelQualifier.contains(Word);
          }));
}

/// Whether \p Name, a use of a variable, can only read it or an element of it.
static bool isRead(const Body &B, const Stmt *Name) {
  for (const Stmt *S = B.parent(Name); S; S = B.parent(S)) {
    const auto *Cast = dyn_cast<ImplicitCastExpr>(S);
    const auto *Member = dyn_cast<MemberExpr>(S);
    if (Cast && (Cast->getCastKind() == CK_LValueToRValue ||
                 (Cast->isGLValue() && Cast->getType().isConstQualified()) ||
                 (Cast->getType()->isPointerType() &&
                  Cast->getType()->getPointeeType().isConstQualified())))
      return true;
    if (!Cast && !isa<ParenExpr, ArraySubscriptExpr>(S) &&
        !(Member && isa<FieldDecl>(Member->getMemberDecl())))
      return false;
  }
  return false;
}

bool Constants::isOnlyRead(const VarDecl &Global) {
  if (!Changed) {
    Changed.emplace();
    for (const Body &B : U.bodies())
      for (const Stmt *S : B.nodes())
        if (const auto *Name = dyn_cast<DeclRefExpr>(S);
            Name && isa<VarDecl>(Name->getDecl()) &&
            cast<VarDecl>(Name->getDecl())->hasGlobalStorage() &&
            !isRead(B, Name))
          Changed->insert(Name->getDecl()->getCanonicalDecl());
  }
  return (Global.isStaticLocal() || !Global.isExternallyVisible()) &&
         !Changed->contains(Global.getCanonicalDecl());
}

/// Whether \p S, in an initialiser, can give the address of changing state.
static bool leadsToState(const Stmt *S) {
  if (const auto *Name = dyn_cast<DeclRefExpr>(S))
    if (const auto *Var = dyn_cast<VarDecl>(Name->getDecl()))
      return !Var->getType()->isArithmeticType() &&
             !Var->getType().isConstant(Var->getASTContext()) &&
             !isInSystemHeader(*Var);
  return llvm::any_of(S->children(), [](const Stmt *Child) {
    return Child && leadsToState(Child);
  });
}

bool Constants::contains(const VarDecl &Global) {
  const QualType Type = Global.getType();
  const CXXRecordDecl *Class =
      Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  const Expr *Init = Global.getAnyInitializer();
  if (!Global.hasGlobalStorage() || Global.getTLSKind() != VarDecl::TLS_None ||
      Type.isVolatileQualified() || Type->isReferenceType() ||
      (Class && Class->hasDefinition() && Class->hasMutableFields()))
    return false;
  // The pointer that a call gives may lead anywhere.
  if (Init && !Type->isArithmeticType() &&
      (leadsToState(Init) || (Type->isPointerType() && isText(Type) &&
                              isa<CallExpr>(stripped(Init)))))
    return false;
  return Type.isConstant(U.context()) || isOnlyRead(Global);
}

} // namespace clang::tidy::logtidy
