//===--- Purity.cpp - What evaluating code can do -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/Purity.h"
#include "ast/LibraryCalls.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprConcepts.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::logtidy {

namespace {

class EffectFinder {
public:
  /// With \p MustBeInert, throwing, stopping and atomic reads are effects too.
  EffectFinder(const Unit &U, bool MustBeInert,
               SmallVectorImpl<const FunctionDecl *> *Unseen = nullptr)
      : U(U), MustBeInert(MustBeInert), Unseen(Unseen) {}

  /// In a callee, stores to its own locals do not count.
  Effect of(const Stmt *S, bool InCallee);
  Effect ofNode(const Stmt *S, bool InCallee);
  Effect ofBody(const Body &Definition);

private:
  Effect ofCall(const CallExpr &Call, bool InCallee);
  Effect ofLibraryCall(const CallExpr &Call, const FunctionDecl &Callee,
                       bool InCallee);
  Effect ofConstruction(const CXXConstructExpr &Construct);
  Effect ofUnseen(const FunctionDecl &Function);

  const Unit &U;
  const bool MustBeInert;
  SmallVectorImpl<const FunctionDecl *> *Unseen;
  llvm::SmallPtrSet<const Body *, 8> Visited;
  unsigned Budget = 4096;
};

} // namespace

const FunctionDecl *certainCallee(const CallExpr &Call) {
  if (Call.getDirectCallee() && Call.getDirectCallee()->isWeak())
    return nullptr;
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.getDirectCallee());
  const auto *Member = dyn_cast<MemberExpr>(Call.getCallee()->IgnoreParens());
  if (!Method || !Method->isVirtual() || !objectOf(Call) ||
      (Member && Member->hasQualifier()))
    return Call.getDirectCallee();
  return Method->getDevirtualizedMethod(objectOf(Call), /*IsAppleKext=*/false);
}

bool endsQuietly(QualType Type) {
  const CXXRecordDecl *Class =
      Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!Class || !Class->hasDefinition() || Class->hasTrivialDestructor())
    return true;
  if (!isInSystemHeader(*Class))
    return !Class->hasUserDeclaredDestructor() && Class->getNumBases() == 0 &&
           llvm::all_of(Class->fields(), [](const FieldDecl *Field) {
             return Field->getType()->isScalarType() ||
                    (isText(Field->getType()) && endsQuietly(Field->getType()));
           });
  const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(Class);
  if (!Instance ||
      !llvm::is_contained({"allocator", "basic_string", "basic_ostringstream",
                           "basic_stringstream", "vector", "optional"},
                          nameOf(Class)))
    return false;
  // Past the element come its helpers, which must be the library's.
  const ArrayRef<TemplateArgument> Arguments =
      Instance->getTemplateArgs().asArray();
  return llvm::all_of(Arguments, [&](const TemplateArgument &Argument) {
    if (Argument.getKind() != TemplateArgument::Type)
      return false;
    return &Argument == Arguments.begin()
               ? endsQuietly(Argument.getAsType())
               : llvm::is_contained({"allocator", "char_traits"},
                                    classNameOf(Argument.getAsType()));
  });
}

static bool holdsOwnElements(StringRef Class) {
  return llvm::is_contained(
      {"array", "basic_string", "map", "optional", "unordered_map", "vector"},
      Class);
}

static bool mayLeadOutside(const Stmt *S) {
  const auto *Name = dyn_cast<DeclRefExpr>(S);
  const auto *Call = dyn_cast<CallExpr>(S);
  const Expr *Object = Call && Call->isGLValue() ? objectOf(*Call) : nullptr;
  return (Name && Name->refersToEnclosingVariableOrCapture()) ||
         (Object && !holdsOwnElements(classNameOf(Object->getType()))) ||
         llvm::any_of(S->children(), [](const Stmt *Child) {
           return Child && mayLeadOutside(Child);
         });
}

bool isOwnStorage(const Expr *Target) {
  return placeOf(Target).isLocal() && !mayLeadOutside(Target);
}

static Effect ofStore(const Expr *Target, bool InCallee) {
  return InCallee && isOwnStorage(Target) ? Effect::None : Effect::Evident;
}

static bool isOwnStatic(const Expr *Target) {
  const VarDecl *Root = placeOf(Target).Root;
  return Root && Root->isStaticLocal();
}

/// Whether \p Store restores `errno`, or fills its function's own static. That
/// may well be a buffer or a cache, which no other code misses.
static bool fillsScratch(const BinaryOperator &Store) {
  return !Store.isCompoundAssignmentOp() &&
         (readsErrno(Store.getLHS()) || isOwnStatic(Store.getLHS()));
}

static Effect unknownUnless(bool IsShown) {
  return IsShown ? Effect::None : Effect::Unknown;
}

/// Whether the whole name of \p Function is in \p List. A `get_last_error` or a
/// `format_disk` does more than its first word says.
static bool isNamedAs(const PhraseList &List, const FunctionDecl &Function) {
  const Words Name(nameOf(&Function));
  return List.begins(Name.all()) && !List.begins(Name.all().drop_back());
}

/// Whether \p Callee, a library's, returns for all arguments that it is defined
/// for, and waits for nothing.
static bool alwaysReturns(const FunctionDecl &Callee) {
  const auto *Type = Callee.getType()->getAs<FunctionProtoType>();
  const OverloadedOperatorKind Operator = Callee.getOverloadedOperator();
  // A tensor's `sizes()` has no argument to find fault with.
  const bool OnlyMeasures = isa<CXXMethodDecl>(Callee) &&
                            Callee.param_empty() &&
                            isNamedAs(names().Query, Callee) &&
                            !names().Accessor.contains(nameOf(&Callee));
  return isAccessor(Callee) || OnlyMeasures || Callee.hasAttr<NoThrowAttr>() ||
         (Type && !isUnresolvedExceptionSpec(Type->getExceptionSpecType()) &&
          Type->isNothrow()) ||
         (Callee.isInStdNamespace() &&
          (Operator == OO_Plus ||
           CXXOperatorCallExpr::isComparisonOp(Operator) ||
           llvm::is_contained({"abs", "max", "min", "to_string"},
                              nameOf(&Callee))));
}

/// Whether a library's function that is given \p Argument can call it, or
/// change what it leads to, as that of a pointer or an iterator.
static bool isHandle(const Expr *Argument) {
  const QualType Type = Argument->getType();
  if (Type->isPointerType())
    return !Type->getPointeeType().isConstQualified();
  const StringRef Class = classNameOf(Type);
  return Type->isRecordType() && !isText(Type) && !Type.isConstQualified() &&
         !Argument->isLValue() && !Class.contains("string") &&
         Class != "initializer_list" && Class != "duration";
}

static bool isVariable(const Expr *Argument) {
  return Argument->isLValue() && !Argument->getType().isConstQualified();
}

/// What is given up by `std::move` or a cast may be emptied.
static bool isGivenUp(const Expr *Argument) {
  return Argument->IgnoreParenImpCasts()->isXValue() &&
         !Argument->getType().isConstQualified();
}

/// Whether \p Callee, which is no known way to change its object, is a query.
/// Only the standard library's classes are known to have some that are not
/// `const`.
static bool isQuery(const FunctionDecl &Callee) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
  if (!Method || Method->getReturnType()->isVoidType())
    return false;
  const StringRef Name = nameOf(Method);
  if (nameOf(Method->getParent()).contains("atomic"))
    return isa<CXXConversionDecl>(Method) || Name == "load";
  const OverloadedOperatorKind Operator = Method->getOverloadedOperator();
  return (Method->isConst() || Method->getParent()->isInStdNamespace()) &&
         (isAccessor(Callee) || isa<CXXConversionDecl>(Method) ||
          CXXOperatorCallExpr::isComparisonOp(Operator) ||
          llvm::is_contained({OO_Arrow, OO_Exclaim, OO_Star, OO_Subscript},
                             Operator) ||
          ((isNamedAs(names().Query, Callee) ||
            names().Question.begins(Words(Name).all())) &&
           !Name.ends_with("_")));
}

Effect EffectFinder::ofLibraryCall(const CallExpr &Call,
                                   const FunctionDecl &Callee, bool InCallee) {
  const Expr *Object = objectOf(Call);
  const StringRef Class = Object ? classNameOf(Object->getType()) : "";
  const OverloadedOperatorKind Operator = Callee.getOverloadedOperator();
  Effect Beyond = unknownUnless(
      (!mayCallBack(&Call) ||
       (Object && nameOf(&Callee) == "at" && !Class.ends_with("map"))) &&
      (!MustBeInert || (alwaysReturns(Callee) && !Class.contains("atomic"))));
  if (const std::optional<Write::Kind> Change = effectOnObject(Call)) {
    // `swap` and a move change their argument too, and a proxy what it stands
    // for.
    const bool ReachesFurther = llvm::any_of(argumentsOf(Call), isVariable) ||
                                llvm::any_of(argumentsOf(Call), isGivenUp) ||
                                !holdsOwnElements(Class);
    Beyond = std::max(Beyond, unknownUnless(!ReachesFurther));
    // It may well be the flag of a guard.
    if (InCallee && *Change != Write::Count && Class.contains("atomic") &&
        isOwnStatic(Object))
      return Effect::Unknown;
    if (Object->getType()->isPointerType() && !Class.contains("mutex"))
      return Effect::Evident;
    if (!isText(Object->getType()))
      return *Change == Write::Mutate && Class.contains("mutex")
                 ? Effect::Unknown
                 : std::max({ofStore(Object, InCallee), Beyond,
                             unknownUnless(endsQuietly(Object->getType()))});
    return Object->isLValue() || isGivenUp(Object)
               ? std::max(ofStore(Object, InCallee), Beyond)
               : Beyond;
  }
  // A map's subscript inserts, and a future's `get` waits.
  if (Operator == OO_Call || Operator == OO_LessLess ||
      Operator == OO_GreaterGreater || Class.contains("future") ||
      Class.ends_with("stream") != (nameOf(&Callee) == "str") ||
      (Operator == OO_Subscript && Class.contains("map")) ||
      Beyond != Effect::None)
    return Effect::Unknown;
  // `std::get` and `fmt::format` take any variable by reference.
  const bool IsKnown = isNamedAs(names().PureFunction, Callee);
  if (llvm::any_of(argumentsOf(Call), isHandle) ||
      llvm::any_of(Call.arguments(), isGivenUp) ||
      (Object && (!isQuery(Callee) || isGivenUp(Object))) ||
      (llvm::any_of(argumentsOf(Call), isVariable) && !IsKnown))
    return Effect::Unknown;
  return unknownUnless(Object || Callee.isConstexpr() || Operator != OO_None ||
                       nameOf(&Callee).starts_with("__fetch_builtin") ||
                       IsKnown);
}

Effect EffectFinder::ofUnseen(const FunctionDecl &Function) {
  if (!Unseen || !Function.isExternallyVisible())
    return Effect::Unknown;
  Unseen->push_back(&Function);
  return Effect::None;
}

/// Whether \p S lies in a branch that only fails, as that of an assertion does.
static bool isOnFailingBranch(const Body &B, const Stmt *S) {
  const Scope *Within = B.scope(S);
  if (!Within || Within->Is != Scope::Branch)
    return false;
  if (llvm::any_of(
          B.nodes(Within->Region),
          llvm::IsaPred<BreakStmt, ContinueStmt, GotoStmt, ReturnStmt>))
    return false;
  const Stmt *Last = Within->Region;
  while (isa<CompoundStmt>(Last) && !cast<CompoundStmt>(Last)->body_empty())
    Last = cast<CompoundStmt>(Last)->body_back();
  const Expr *E = isa<Expr>(Last) ? stripped(cast<Expr>(Last)) : nullptr;
  const auto *Call = dyn_cast_or_null<CallExpr>(E);
  return isa_and_nonnull<CXXThrowExpr>(E) ||
         (Call && Call->getDirectCallee() &&
          Call->getDirectCallee()->isNoReturn());
}

Effect EffectFinder::ofBody(const Body &Definition) {
  if (!Visited.insert(&Definition).second)
    return Effect::None;
  Effect Worst = unknownUnless(
      !U.compilerChoices().touch(Definition.owner().getSourceRange()));
  for (const Stmt *S : Definition.nodes()) {
    if (Worst == Effect::Evident || Budget == 0)
      return std::max(Worst, Effect::Unknown);
    --Budget;
    if (MustBeInert || !isOnFailingBranch(Definition, S))
      Worst = std::max(Worst, ofNode(S, /*InCallee=*/true));
  }
  return Worst;
}

Effect EffectFinder::ofCall(const CallExpr &Call, bool InCallee) {
  const FunctionDecl *Callee = certainCallee(Call);
  if (!Callee)
    return Effect::Unknown;
  // A store that is further down may well be to a temporary or a cache.
  if (const Body *Definition = U.bodyOf(Callee))
    return std::min(ofBody(*Definition),
                    InCallee ? Effect::Unknown : Effect::Evident);
  if (((Callee->hasAttr<ConstAttr>() || Callee->hasAttr<PureAttr>()) &&
       (Callee->getBuiltinID() != 0 || isInSystemHeader(*Callee) ||
        !MustBeInert)) ||
      nameOf(Callee) == "__builtin_expect")
    return Effect::None;
  // The mathematical functions set only `errno`.
  if (const unsigned Builtin = Callee->getBuiltinID();
      Builtin != 0 && !MustBeInert &&
      U.context().BuiltinInfo.isConstWithoutErrnoAndExceptions(Builtin))
    return Effect::None;
  if (isInSystemHeader(*Callee->getCanonicalDecl()))
    return ofLibraryCall(Call, *Callee, InCallee);
  if (Callee->isDefaulted() && effectOnObject(Call))
    return std::max(ofStore(objectOf(Call), InCallee),
                    unknownUnless(Callee->isTrivial()));
  return ofUnseen(*Callee);
}

/// Whether a library's \p Construct runs none of the project's code, and reads
/// no range or stream.
static bool keepsToLibrary(const CXXConstructExpr &Construct) {
  return !mayCallBack(&Construct) &&
         llvm::none_of(Construct.arguments(), [](const Expr *Argument) {
           const QualType Type = Argument->getType();
           return classNameOf(Type).contains("iter") ||
                  classNameOf(Type).contains("stream") ||
                  (Type->isPointerType() &&
                   Type->getPointeeType()->isRecordType());
         });
}

Effect EffectFinder::ofConstruction(const CXXConstructExpr &Construct) {
  const CXXConstructorDecl &Constructor = *Construct.getConstructor();
  if (!endsQuietly(Construct.getType()) ||
      (!Constructor.isTrivial() &&
       llvm::any_of(Construct.arguments(), isGivenUp)))
    return Effect::Unknown;
  if (const Body *Definition = U.bodyOf(&Constructor))
    return std::min(ofBody(*Definition), Effect::Unknown);
  // Most constructors allocate or check something. That of a text only copies.
  if (MustBeInert && !Constructor.isTrivial() && !alwaysReturns(Constructor) &&
      !(isText(Construct.getType()) &&
        llvm::count_if(Construct.arguments(), [](const Expr *Argument) {
          return !isa<CXXDefaultArgExpr>(Argument);
        }) <= 1))
    return Effect::Unknown;
  return unknownUnless(
      Constructor.isTrivial() ||
      (isInSystemHeader(Constructor) && keepsToLibrary(Construct)) ||
      (Constructor.isDefaulted() && Constructor.isCopyConstructor() &&
       Constructor.getParent()->getNumBases() == 0 &&
       llvm::all_of(Constructor.getParent()->fields(),
                    [](const FieldDecl *Field) {
                      return !involvesProject(Field->getType()) ||
                             Field->getType().isTriviallyCopyableType(
                                 Field->getASTContext());
                    })));
}

/// Whether \p S reads what the C library's calls in a logger may overwrite:
/// `errno`, or the buffer of `localtime`.
static bool readsLibraryState(const Stmt *S) {
  const auto *E = dyn_cast<Expr>(S);
  return E && (classNameOf(E->getType()) == "tm" ||
               (isa<CallExpr>(S) && readsErrno(S)));
}

/// Whether \p S is of a kind that only computes or steers, apart from the
/// stores, calls and declarations that are asked about on their own.
static bool isPassive(const Stmt *S) {
  if (!isa<Expr>(S))
    return isa<AttributedStmt, BreakStmt, CompoundStmt, ContinueStmt,
               CXXForRangeStmt, DoStmt, ForStmt, GotoStmt, IfStmt, LabelStmt,
               NullStmt, ReturnStmt, SwitchCase, SwitchStmt, WhileStmt>(S);
  return isa<CharacterLiteral, CompoundLiteralExpr, CXXBoolLiteralExpr,
             CXXNullPtrLiteralExpr, FloatingLiteral, GNUNullExpr,
             ImaginaryLiteral, IntegerLiteral, PredefinedExpr, SourceLocExpr,
             StringLiteral>(S) ||
         isa<AbstractConditionalOperator, ArraySubscriptExpr, BinaryOperator,
             CastExpr, CXXRewrittenBinaryOperator, CXXThisExpr, DeclRefExpr,
             ExtVectorElementExpr, MemberExpr, MSPropertyRefExpr, ParenExpr,
             UnaryOperator>(S) ||
         isa<ArrayInitIndexExpr, ArrayInitLoopExpr, CXXScalarValueInitExpr,
             CXXStdInitializerListExpr, DesignatedInitExpr,
             ImplicitValueInitExpr, InitListExpr, LambdaExpr>(S) ||
         isa<ChooseExpr, ConceptSpecializationExpr, CXXNoexceptExpr,
             CXXTypeidExpr, FullExpr, GenericSelectionExpr,
             MaterializeTemporaryExpr, OffsetOfExpr, OpaqueValueExpr,
             PseudoObjectExpr, SizeOfPackExpr, StmtExpr,
             SubstNonTypeTemplateParmExpr, TypeTraitExpr,
             UnaryExprOrTypeTraitExpr>(S);
}

Effect EffectFinder::ofNode(const Stmt *S, bool InCallee) {
  if (MustBeInert && readsLibraryState(S))
    return Effect::Unknown;
  if (const auto *Binary = dyn_cast<BinaryOperator>(S);
      Binary && Binary->isAssignmentOp())
    return InCallee && fillsScratch(*Binary)
               ? Effect::Unknown
               : ofStore(Binary->getLHS(), InCallee);
  if (const auto *Unary = dyn_cast<UnaryOperator>(S);
      Unary && Unary->isIncrementDecrementOp())
    return ofStore(Unary->getSubExpr(), InCallee);
  if (const auto *Call = dyn_cast<CallExpr>(S))
    return ofCall(*Call, InCallee);
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(S))
    return ofConstruction(*Construct);
  if (const auto *Temporary = dyn_cast<CXXBindTemporaryExpr>(S))
    return unknownUnless(endsQuietly(Temporary->getType()));
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(S))
    return of(Default->getExpr(), InCallee);
  if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(S))
    return of(Default->getExpr(), InCallee);
  if (const auto *List = dyn_cast<InitListExpr>(S);
      List && List->hasArrayFiller())
    return of(List->getArrayFiller(), InCallee);
  if (const auto *Atomic = dyn_cast<AtomicExpr>(S))
    return Atomic->getOpAsString().contains("load") &&
                   Atomic->getNumSubExprs() == 2
               ? unknownUnless(!MustBeInert)
               : Effect::Evident;
  if (const auto *Cast = dyn_cast<ImplicitCastExpr>(S)) {
    const QualType From = Cast->getSubExpr()->getType();
    return unknownUnless(!From.isVolatileQualified() &&
                         !(MustBeInert && From->isAtomicType()));
  }
  if (const auto *Declaration = dyn_cast<DeclStmt>(S))
    return unknownUnless(
        llvm::none_of(Declaration->decls(), [&](const Decl *D) {
          const auto *Var = dyn_cast<VarDecl>(D);
          // A static keeps what it finds on the first call.
          if (MustBeInert && Var && Var->isStaticLocal() && Var->hasInit() &&
              !Var->hasConstantInitialization())
            return true;
          return Var &&
                 (Var->hasAttr<CleanupAttr>() || !endsQuietly(Var->getType()) ||
                  Var->getType()->isVariablyModifiedType());
        }));
  if (isa<CXXDynamicCastExpr>(S))
    return unknownUnless(!MustBeInert || cast<Expr>(S)->isPRValue());
  return unknownUnless(isPassive(S));
}

Effect EffectFinder::of(const Stmt *S, bool InCallee) {
  if (const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(S))
    return unknownUnless(!Size->getTypeOfArgument()->isVariableArrayType());
  Effect Worst = ofNode(S, InCallee);
  for (const Stmt *Child : S->children())
    if (Child && Worst != Effect::Evident)
      Worst = std::max(Worst, of(Child, InCallee));
  return Worst;
}

Effect effectOf(const Unit &U, const Stmt *S,
                SmallVectorImpl<const FunctionDecl *> *Unseen) {
  return EffectFinder(U, /*MustBeInert=*/false, Unseen).of(S, false);
}

bool isPure(const Unit &U, const Body &Function) {
  return EffectFinder(U, /*MustBeInert=*/false).ofBody(Function) ==
         Effect::None;
}

bool isInert(const Unit &U, const Stmt *Node) {
  return EffectFinder(U, /*MustBeInert=*/true).ofNode(Node, false) ==
         Effect::None;
}

bool isWhollyInert(const Unit &U, const Expr *E,
                   SmallVectorImpl<const FunctionDecl *> *Unseen) {
  return EffectFinder(U, /*MustBeInert=*/true, Unseen).of(E, false) ==
         Effect::None;
}

bool isInert(const Unit &U, const Body &Function) {
  return EffectFinder(U, /*MustBeInert=*/true).ofBody(Function) == Effect::None;
}

/// Whether \p Init gives all of its variable a value.
static bool setsAll(const Expr *Init) {
  const auto *Construct =
      Init ? dyn_cast<CXXConstructExpr>(Init->IgnoreImplicit()) : nullptr;
  if (!Construct || Construct->requiresZeroInitialization())
    return Init != nullptr;
  const CXXConstructorDecl &Constructor = *Construct->getConstructor();
  if (Constructor.isCopyOrMoveConstructor())
    return true;
  if (Constructor.isTrivial() || isInSystemHeader(Constructor))
    return !Constructor.isTrivial();
  // A compiler can warn only of a constructor that it sees.
  const auto *Definition =
      cast_or_null<CXXConstructorDecl>(Constructor.getDefinition());
  return !Definition || Definition->isDelegatingConstructor() ||
         llvm::all_of(
             Definition->getParent()->fields(), [&](const FieldDecl *Field) {
               return llvm::any_of(Definition->inits(),
                                   [&](const CXXCtorInitializer *Own) {
                                     return Own->getMember() == Field &&
                                            setsAll(Own->getInit());
                                   });
             });
}

/// Whether \p S has a value whenever its operands have one.
static bool isTotal(const Body &B, const Stmt *S) {
  if (const auto *Member = dyn_cast<MemberExpr>(S))
    return !Member->isArrow() || isa<CXXThisExpr>(stripped(Member->getBase()));
  if (const auto *Unary = dyn_cast<UnaryOperator>(S))
    return Unary->getOpcode() != UO_Deref;
  if (const auto *Binary = dyn_cast<BinaryOperator>(S)) {
    const bool MayTrap =
        Binary->getType()->isIntegerType() &&
        (Binary->isShiftOp() ||
         (Binary->isMultiplicativeOp() && Binary->getOpcode() != BO_Mul));
    return Binary->getType()->isArithmeticType() && !Binary->isPtrMemOp() &&
           (!MayTrap || constantOf(Binary->getRHS(), B.context()));
  }
  if (const auto *Call = dyn_cast<CallExpr>(S)) {
    const FunctionDecl *Callee = Call->getDirectCallee();
    return Callee && isInSystemHeader(*Callee) &&
           llvm::is_contained({"c_str", "data", "size", "length", "empty"},
                              nameOf(Callee));
  }
  // A string that is made from a pointer follows it.
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(S))
    return Construct->getConstructor()->isCopyOrMoveConstructor() ||
           Construct->getNumArgs() == 0 ||
           isa<StringLiteral>(stripped(Construct->getArg(0)));
  if (const auto *Name = dyn_cast<DeclRefExpr>(S)) {
    const auto *Var = dyn_cast<VarDecl>(Name->getDecl());
    return !Var || !Var->isLocalVarDecl() || !Var->hasLocalStorage() ||
           setsAll(Var->getInit());
  }
  return isa<CastExpr, CharacterLiteral, ConditionalOperator,
             CXXBindTemporaryExpr, CXXBoolLiteralExpr, CXXDefaultArgExpr,
             CXXNullPtrLiteralExpr, CXXThisExpr, FloatingLiteral, FullExpr,
             GNUNullExpr, IntegerLiteral, MaterializeTemporaryExpr, ParenExpr,
             PredefinedExpr, StringLiteral, SubstNonTypeTemplateParmExpr,
             UnaryExprOrTypeTraitExpr>(S);
}

bool isAlwaysDefined(const Body &B, const Expr *E) {
  return llvm::all_of(B.nodes(E), [&](const Stmt *S) { return isTotal(B, S); });
}

} // namespace clang::tidy::logtidy
