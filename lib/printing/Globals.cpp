//===--- Globals.cpp - What the state outside a log stands for ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "printing/Globals.h"
#include "loggers/Conventions.h"
#include "printing/Interpreter.h"
#include "sites/LogCalls.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"

namespace clang::tidy::logtidy {

static bool listsLevels(QualType Type) {
  constexpr long MinLevels = 3;
  if (const auto *Atomic = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
          Type->getAsCXXRecordDecl());
      Atomic && nameOf(Atomic) == "atomic")
    Type = Atomic->getTemplateArgs()[0].getAsType();
  const auto *Enum = dyn_cast_or_null<EnumDecl>(Type->getAsTagDecl());
  if (!Enum)
    return false;
  long Levels = 0;
  // Alarms have warnings and errors too, but nothing as routine as this.
  bool HasRoutine = false;
  for (const Decl *D : Enum->enumerators()) {
    const Words Name(nameOf(D));
    const std::optional<Level> Named = levelInName(Name);
    Levels += Named ? 1 : 0;
    HasRoutine |= Named && (Named < Level::Info || Name.contains("info"));
  }
  return Levels >= MinLevels &&
         (HasRoutine || names().Logging.occursIn(qualifiedNameOf(*Enum)));
}

/// Whether \p Value, in \p B, is a sum or a variable of a loop, or a parameter
/// that is given one.
static bool isStepped(const Unit &U, const Body &B, const Expr *Value,
                      unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 2;
  if (const auto *Sum = dyn_cast<BinaryOperator>(stripped(Value)))
    return Sum->isAdditiveOp();
  const auto *Var = dyn_cast_or_null<VarDecl>(referencedDecl(Value));
  const auto *Parameter = dyn_cast_or_null<ParmVarDecl>(Var);
  return (Var && B.loop(Value)) ||
         (Parameter && Depth < MaxDepth &&
          llvm::any_of(
              U.argumentsFor(*Parameter),
              [&](Unit::Argument Given) {
                return isStepped(U, *Given.Caller, Given.Value, Depth + 1);
              }));
}

/// Whether the unit does arithmetic in \p State, or steps it through a loop, as
/// it would a depth.
static bool isComputed(const Unit &U, const ValueDecl &State) {
  return llvm::any_of(U.allBodies(), [&](const Body &B) {
    return llvm::any_of(B.writes(&State), [&](const Write &W) {
      return W.Is == Write::Count || (W.Value && isStepped(U, B, W.Value));
    });
  });
}

/// Whether the unit sets \p State to the level of a log, or compares it with
/// one.
static bool meetsLevel(const LogUnit &U, const ValueDecl &State) {
  const auto IsLevel = [&](const Expr *E) {
    const auto *Parameter = dyn_cast_or_null<ParmVarDecl>(referencedDecl(E));
    return levelOfArgument(U, E) || listsLevels(stripped(E)->getType()) ||
           (Parameter && names().LogLevel.occursIn(nameOf(Parameter)) &&
            isa<FunctionDecl>(Parameter->getDeclContext()) &&
            names().Logging.occursIn(qualifiedNameOf(
                *cast<FunctionDecl>(Parameter->getDeclContext()))));
  };
  return llvm::any_of(U.allBodies(), [&](const Body &B) {
    return llvm::any_of(B.nodes(), [&](const Stmt *S) {
      const auto *Binary = dyn_cast<BinaryOperator>(S);
      const auto Is = [&](const Expr *E) {
        return declaresSameEntity(referencedDecl(E->IgnoreParenCasts()),
                                  &State);
      };
      return Binary && ((Is(Binary->getLHS()) && IsLevel(Binary->getRHS())) ||
                        (Is(Binary->getRHS()) && IsLevel(Binary->getLHS())));
    });
  });
}

static bool isLogLevel(const LogUnit &U, const ValueDecl &State) {
  if (listsLevels(State.getType()))
    return true;
  const NameVocabulary &Names = names();
  const Words Name(nameOf(&State));
  if (!Names.LogLevel.occursIn(Name))
    return false;
  if (Names.VagueLevel.occursIn(Name) &&
      !Names.Logging.occursIn(qualifiedNameOf(State)))
    return false;
  // `app_log_level` is the level of a log, and `log_indent_level` may be a
  // depth.
  ArrayRef<std::string> Subject = Name.all();
  while (!Subject.empty() && (Names.LogLevel.contains(Subject.back()) ||
                              Names.LevelQualifier.contains(Subject.back())))
    Subject = Subject.drop_back();
  if (Subject.empty())
    return Names.Logging.occursIn(Name) || Names.Switch.occursIn(Name) ||
           State.getType()->isBooleanType() ||
           (!isComputed(U, State) &&
            (Names.Logging.occursIn(qualifiedNameOf(State)) ||
             meetsLevel(U, State)));
  return Names.Logging.occursIn(Name) &&
         (Names.Logging.contains(Subject.back()) || !isComputed(U, State));
}

bool Constants::holdsLogLevel(const ValueDecl &State) {
  const auto [Entry, IsNew] = Levels.try_emplace(&State);
  if (IsNew)
    Entry->second = isLogLevel(U, State);
  return Entry->second;
}

bool belongsToLogger(const ValueDecl &Member) {
  return names().Logging.occursIn(qualifiedNameOf(Member)) ||
         names().Switch.occursIn(nameOf(&Member));
}

/// The variable that \p S names, also as a static member of an object.
static const VarDecl *variableNamedBy(const Stmt *S) {
  return isa<DeclRefExpr, MemberExpr>(S)
             ? dyn_cast_or_null<VarDecl>(referencedDecl(cast<Expr>(S)))
             : nullptr;
}

static bool mayStoreThrough(const Expr *E) {
  return E->getType()->isPointerType() &&
         !E->getType()->getPointeeType().isConstQualified();
}

/// Whether \p Name, a use of a variable, can only read it or an element of it.
static bool isRead(const Body &B, const Stmt *Name) {
  for (const Stmt *S = B.parent(Name); S; S = B.parent(S)) {
    const auto *Cast = dyn_cast<ImplicitCastExpr>(S);
    const auto *Member = dyn_cast<MemberExpr>(S);
    if (Cast && (Cast->getCastKind() == CK_LValueToRValue ||
                 (Cast->isGLValue() && Cast->getType().isConstQualified())))
      return true;
    if (Cast && Cast->getType()->isPointerType() && !mayStoreThrough(Cast)) {
      // A cast may take `const` away again, and so do `bsearch` and `strchr`.
      const auto *User = dyn_cast_or_null<Expr>(B.writtenParent(Cast));
      return !User || !mayStoreThrough(User);
    }
    if (!Cast && !isa<ParenExpr, ArraySubscriptExpr>(S) &&
        !(Member && isa<FieldDecl>(Member->getMemberDecl())))
      return false;
  }
  return false;
}

/// Calls \p Visit on each variable that \p S names, other than to load its
/// value.
static void forEachAddressed(const Stmt *S,
                             llvm::function_ref<void(const VarDecl &)> Visit) {
  if (const VarDecl *Var = variableNamedBy(S))
    Visit(*Var);
  const auto *Load = dyn_cast<ImplicitCastExpr>(S);
  if (Load && Load->getCastKind() == CK_LValueToRValue &&
      Load->getType()->isArithmeticType() &&
      isa<DeclRefExpr>(Load->getSubExpr()))
    return;
  for (const Stmt *Child : S->children())
    if (Child)
      forEachAddressed(Child, Visit);
}

bool Constants::isOnlyRead(const VarDecl &Global) {
  if (!Changed) {
    Changed.emplace();
    for (const Body &B : U.allBodies())
      for (const Stmt *S : B.nodes())
        if (const VarDecl *Var = variableNamedBy(S);
            Var && Var->hasGlobalStorage() && !isRead(B, S))
          Changed->insert(Var->getCanonicalDecl());
    for (const Expr *Init : U.initializers())
      forEachAddressed(Init, [&](const VarDecl &Var) {
        Changed->insert(Var.getCanonicalDecl());
      });
  }
  // A section or an alias gives it another name, and a library's code is not
  // searched.
  return !isInSystemHeader(Global) &&
         (Global.isStaticLocal() || !Global.isExternallyVisible()) &&
         llvm::all_of(Global.attrs(), llvm::IsaPred<AlignedAttr, UnusedAttr>) &&
         !Changed->contains(Global.getCanonicalDecl());
}

bool holdsPointers(QualType Type) {
  const clang::Type *Element = Type->getBaseElementTypeUnsafe();
  const RecordDecl *Record = Element->getAsRecordDecl();
  if (!Record)
    return Element->isPointerType() || Element->isReferenceType();
  const auto *Class = dyn_cast<CXXRecordDecl>(Record);
  return nameOf(Record) != "basic_string" &&
         (!Record->getDefinition() || (Class && Class->getNumBases() != 0) ||
          llvm::any_of(Record->fields(), [](const FieldDecl *Field) {
            return holdsPointers(Field->getType());
          }));
}

/// Whether \p S, in an initialiser, can give the address of changing state.
static bool leadsToState(const Stmt *S) {
  const auto *E = dyn_cast<Expr>(S);
  if (E && E->isPRValue() && !holdsPointers(E->getType()))
    return false;
  if (const auto *Name = dyn_cast<DeclRefExpr>(S)) {
    const auto *Var = dyn_cast<VarDecl>(Name->getDecl());
    if (!Var || (isInSystemHeader(*Var) &&
                 (isStream(Var->getType()) || Var->isConstexpr())))
      return false;
    const Expr *Init = Var->getAnyInitializer();
    return !Var->getType().isConstant(Var->getASTContext()) ||
           (holdsPointers(Var->getType()) &&
            !(Init && isa<StringLiteral>(stripped(Init))));
  }
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(S);
      Construct && !isInSystemHeader(*Construct->getConstructor()))
    return true;
  return isa<CallExpr, CXXNewExpr, CXXThisExpr, CXXDefaultInitExpr>(S) ||
         llvm::any_of(S->children(), [](const Stmt *Child) {
           return Child && leadsToState(Child);
         });
}

bool Constants::contains(const VarDecl &Global) {
  const QualType Type = Global.getType();
  const CXXRecordDecl *Class =
      Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!Global.hasGlobalStorage() || Global.getTLSKind() != VarDecl::TLS_None ||
      Type.isVolatileQualified() || Type->isReferenceType() ||
      (Class && Class->hasDefinition() && Class->hasMutableFields()))
    return false;
  // What is read through a pointer to constants is taken to be constant, so
  // such a pointer must be seen to lead to nothing else.
  const Expr *Init = Global.getAnyInitializer();
  const bool LeadsOutside =
      Type->isPointerType() && !Type->getPointeeType().isConstQualified();
  if (holdsPointers(Type) && !LeadsOutside &&
      (Init ? leadsToState(Init)
            : Global.hasDefinition() == VarDecl::DeclarationOnly))
    return false;
  // A constructor may hand its object to a registry, which then changes it.
  const bool MayBeRegistered = Class && Class->hasDefinition() &&
                               !isInSystemHeader(*Class) &&
                               !Global.hasConstantInitialization();
  return Type.isConstant(U.context()) ||
         (!MayBeRegistered && isOnlyRead(Global));
}

} // namespace clang::tidy::logtidy
