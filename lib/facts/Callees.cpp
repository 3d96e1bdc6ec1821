//===--- Callees.cpp - What a call can run --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "facts/Callees.h"
#include "ast/Stops.h"
#include "facts/Untraced.h"
#include "sites/LogCalls.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"

namespace clang::tidy::logtidy {

static const ClassTemplateSpecializationDecl *specializationOf(QualType Type) {
  return dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Type->getAsCXXRecordDecl());
}

static QualType firstTypeIn(const TemplateArgumentList *Arguments) {
  const bool IsType = Arguments && Arguments->size() > 0 &&
                      Arguments->get(0).getKind() == TemplateArgument::Type;
  return IsType ? Arguments->get(0).getAsType() : QualType();
}

/// Whether \p Type is a function, a lambda, or a pointer, array, wrapper or
/// library container of these.
static bool holdsCallable(QualType Type, unsigned Depth = 0) {
  Type = Type.getNonReferenceType();
  if (Type->isPointerType() || Type->isArrayType())
    return holdsCallable(QualType(Type->getPointeeOrArrayElementType(), 0),
                         Depth);
  if (Type->isFunctionType() || Type->isMemberFunctionPointerType() ||
      (Type->getAsCXXRecordDecl() && Type->getAsCXXRecordDecl()->isLambda()))
    return true;
  constexpr unsigned MaxDepth = 3;
  const ClassTemplateSpecializationDecl *Class = specializationOf(Type);
  return Class && Depth < MaxDepth &&
         llvm::any_of(
             Class->getTemplateArgs().asArray().take_front(2),
             [&](const TemplateArgument &Argument) {
               return Argument.getKind() == TemplateArgument::Type &&
                      holdsCallable(Argument.getAsType(), Depth + 1);
             });
}

void CalleeFinder::collectTargets(const Body &B, const Expr *E, Targets &Out,
                                  unsigned Depth) {
  constexpr unsigned MaxDepth = 12;
  constexpr size_t MaxWrites = 4;
  if (++Depth > MaxDepth)
    return;
  E = stripped(E);
  const ValueDecl *Named = referencedDecl(E);
  const auto *Var = dyn_cast_or_null<VarDecl>(Named);
  const auto *Call = dyn_cast<CallExpr>(E);
  if (const CXXRecordDecl *Class = E->getType()->getAsCXXRecordDecl();
      Class && !isInSystemHeader(*Class) && Class->hasDefinition() &&
      !specializationOf(E->getType())) {
    // A lambda or a function object: its type says what runs.
    for (const NamedDecl *Found : Class->lookup(
             U.context().DeclarationNames.getCXXOperatorName(OO_Call))) {
      if (const auto *Generic = dyn_cast<FunctionTemplateDecl>(Found))
        for (const FunctionDecl *Instance : Generic->specializations())
          Out.push_back(Ids.of(*Instance));
      else
        Out.push_back(Ids.of(*Found));
    }
  } else if (const auto *Function = dyn_cast_or_null<FunctionDecl>(Named)) {
    const auto *Method = dyn_cast<CXXMethodDecl>(Function);
    if (!isInSystemHeader(*Function))
      Out.push_back(Method && Method->isVirtual() ? Ids.ofOverrides(*Method)
                                                  : Ids.of(*Function));
  } else if (const auto *Parameter = dyn_cast_or_null<ParmVarDecl>(Var)) {
    if (const auto *Owner = dyn_cast<FunctionDecl>(Parameter->getDeclContext()))
      Out.push_back(
          Ids.ofParameter(*Owner, Parameter->getFunctionScopeIndex()));
  } else if (Var && Var->hasLocalStorage()) {
    const Body &Declarer =
        !B.declaration(Var) && B.enclosing() ? *B.enclosing() : B;
    for (const Write &W : Declarer.writes(Var).take_front(MaxWrites)) {
      if (W.Value)
        collectTargets(Declarer, W.Value, Out, Depth + 1);
      else if (const auto *Insertion = dyn_cast<CXXMemberCallExpr>(W.At);
               Insertion && Insertion->getNumArgs() > 0)
        collectTargets(Declarer, argumentsOf(*Insertion).back(), Out,
                       Depth + 1);
    }
  } else if (const auto *Binding = dyn_cast_or_null<BindingDecl>(Named);
             Binding && B.onlyValue(Binding)) {
    collectTargets(B, B.onlyValue(Binding), Out, Depth);
  } else if (Named && !isInSystemHeader(*Named)) {
    Out.push_back(Ids.of(*Named));
  } else if (Call && Call->getDirectCallee() &&
             !isInSystemHeader(*Call->getDirectCallee())) {
    Out.push_back(Ids.ofResult(*Call->getDirectCallee()));
  } else if (Call) {
    // An element of a container, or `std::bind`, `std::move` and their kin.
    if (const Expr *Object = objectOf(*Call))
      collectTargets(B, Object, Out, Depth);
    else if (Call->getNumArgs() > 0)
      collectTargets(B, Call->getArg(0), Out, Depth);
  } else {
    for (const Stmt *Child : E->children())
      if (const auto *Part = dyn_cast_or_null<Expr>(Child);
          Part && (holdsCallable(Part->getType()) || isa<CastExpr>(E)))
        collectTargets(B, Part, Out, Depth);
  }
}

CalleeFinder::Targets CalleeFinder::targetsOf(const Body &B, const Expr *E) {
  Targets Found;
  collectTargets(B, E, Found);
  llvm::sort(Found);
  Found.erase(llvm::unique(Found), Found.end());
  return Found;
}

bool isCallable(const Expr *E) {
  const CXXRecordDecl *Class = stripped(E)->getType()->getAsCXXRecordDecl();
  if (Class && Class->hasDefinition() && !isInSystemHeader(*Class))
    return !Class
                ->lookup(
                    Class->getASTContext().DeclarationNames.getCXXOperatorName(
                        OO_Call))
                .empty();
  return holdsCallable(E->getType()) ||
         holdsCallable(E->IgnoreParenCasts()->getType());
}

const Expr *parameterCalledBy(const Stmt *S) {
  const auto *Call = dyn_cast<CallExpr>(S);
  if (!Call)
    return nullptr;
  const FunctionDecl *Callee = Call->getDirectCallee();
  if (Callee && (Callee->getOverloadedOperator() != OO_Call ||
                 !isInSystemHeader(*Callee) || !objectOf(*Call)))
    return nullptr;
  const Expr *Callable = Callee ? objectOf(*Call) : Call->getCallee();
  return isa_and_nonnull<ParmVarDecl>(placeOf(Callable).Leaf) ? Callable
                                                              : nullptr;
}

/// The constructor of \p Type that these arguments select, if that is plain.
static const CXXConstructorDecl *
constructorFor(QualType Type, ArrayRef<const Expr *> Arguments) {
  const CXXRecordDecl *Class =
      Type.isNull() ? nullptr : Type->getAsCXXRecordDecl();
  if (!Class || !Class->hasDefinition() || isInSystemHeader(*Class))
    return nullptr;
  const CXXConstructorDecl *Best = nullptr;
  int BestScore = -1;
  for (const CXXConstructorDecl *Candidate : Class->getDefinition()->ctors()) {
    if (Arguments.size() < Candidate->getMinRequiredArguments() ||
        Arguments.size() > Candidate->getNumParams())
      continue;
    int Score = 0;
    for (const auto [Argument, Parameter] :
         llvm::zip(Arguments, Candidate->parameters()))
      Score +=
          Class->getASTContext().hasSameUnqualifiedType(
              Argument->getType(), Parameter->getType().getNonReferenceType())
              ? 1
              : 0;
    if (Score == 0 && Candidate->isCopyOrMoveConstructor())
      continue;
    if (Score >= BestScore)
      Best = Score > BestScore ? Candidate : nullptr;
    BestScore = std::max(Score, BestScore);
  }
  return Best;
}

/// The type that `make_unique`, `emplace_back` or their kin construct.
static QualType constructedType(const Expr *E, const FunctionDecl &Callee) {
  const StringRef Name = nameOf(&Callee);
  if (Name == "make_unique" || Name == "make_shared" || Name == "make_optional")
    return firstTypeIn(Callee.getTemplateSpecializationArgs());
  const auto *Class =
      dyn_cast<ClassTemplateSpecializationDecl>(Callee.getDeclContext());
  if (Class && Name.starts_with("emplace"))
    return firstTypeIn(&Class->getTemplateArgs());
  return isa<CXXConstructExpr>(E) ? E->getType() : QualType();
}

void CalleeFinder::addLibraryCalls(const Body &B, const Expr *E,
                                   const FunctionDecl &Callee,
                                   ArrayRef<const Expr *> Arguments,
                                   SmallVectorImpl<Invocation> &Out) {
  const QualType Made = constructedType(E, Callee);
  const CXXConstructorDecl *Constructor = constructorFor(Made, Arguments);
  // Where `make_shared<Net>()` is not instantiated, Clang has not defined the
  // implicit constructor of `struct Net { int Width = probe(); };`.
  if (const CXXRecordDecl *Class =
          Made.isNull() ? nullptr : Made->getAsCXXRecordDecl();
      Class && Class->hasDefinition() && !isInSystemHeader(*Class) &&
      Arguments.empty() && !Class->hasUserProvidedDefaultConstructor() &&
      !(Constructor && Constructor->isDefined())) {
    SmallVector<const Stmt *> Defaults;
    for (const FieldDecl *Field : Class->fields())
      Defaults.push_back(Field->getInClassInitializer());
    addCallsIn(B, E, std::move(Defaults), Out);
  }
  if (Constructor) {
    addImplicitCalls(B, E, Constructor, Out);
    Out.push_back(
        {E, Ids.of(*Constructor), CallKind::Direct, nullptr, Arguments});
    return;
  }
  addStartedCalls(B, E, Callee, Made, Arguments, Out);
}

void CalleeFinder::addStartedCalls(const Body &B, const Expr *E,
                                   const FunctionDecl &Callee, QualType Made,
                                   ArrayRef<const Expr *> Arguments,
                                   SmallVectorImpl<Invocation> &Out) {
  const StringRef Name = nameOf(&Callee);
  CallKind Kind = CallKind::Indirect;
  if ((!Made.isNull() && classNameOf(Made).ends_with("thread")) ||
      Name == "async" || Name == "pthread_create" || Name == "thrd_create")
    Kind = CallKind::Thread;
  else if (Name != "invoke" && Name != "apply" && Name != "visit")
    return;
  if (const auto *Callable = llvm::find_if(Arguments, isCallable);
      Callable != Arguments.end())
    for (std::string &Target : targetsOf(B, *Callable))
      Out.push_back({E, std::move(Target), Kind, nullptr, {}, true});
}

/// Whether \p Callee calls its parameter itself, outside any loop or guard.
bool CalleeFinder::callsParameter(const Body &Callee, unsigned Index) {
  constexpr size_t MaxNodes = 512;
  return Index < Callee.function()->getNumParams() &&
         llvm::any_of(
             Callee.nodes().take_front(MaxNodes),
             [&](const Stmt *S) {
               const auto *Call = dyn_cast<CallExpr>(S);
               return Call &&
                      placeOf(isa<CXXOperatorCallExpr>(Call)
                                  ? Call->getArg(0)
                                  : Call->getCallee())
                              .Leaf == Callee.function()->getParamDecl(Index) &&
                      !Callee.loop(Call) &&
                      !limits(Guards.of(Callee, Call).Kind);
             });
}

void CalleeFinder::addCallbacks(const Body &B, const CallExpr &Call,
                                const FunctionDecl &Callee,
                                SmallVectorImpl<Invocation> &Out) {
  const Body *Definition = U.bodyOf(&Callee);
  for (const auto [Index, Argument] : llvm::enumerate(argumentsOf(Call))) {
    if (!isCallable(Argument))
      continue;
    const bool IsAlgorithm =
        !Definition && names().Algorithm.occursIn(nameOf(&Callee));
    const bool IsErased = Argument->getType()->isPointerType() ||
                          specializationOf(Argument->getType());
    if (IsAlgorithm ||
        (Definition && IsErased && callsParameter(*Definition, Index)))
      for (std::string &Target : targetsOf(B, Argument))
        Out.push_back({&Call,
                       std::move(Target),
                       IsAlgorithm ? CallKind::Algorithm : CallKind::Indirect,
                       nullptr,
                       {},
                       true});
  }
}

static bool isEndless(const Stmt *S, const ASTContext &Context) {
  if (const auto *For = dyn_cast<ForStmt>(S))
    return !For->getCond();
  const auto *While = dyn_cast<WhileStmt>(S);
  return While && constantOf(While->getCond(), Context).value_or(0) != 0;
}

bool CalleeFinder::isInert(const FunctionDecl &Function) {
  const Body *Definition = U.bodyOf(&Function);
  if (!Definition)
    return Linked == Linking::SingleUnit || Function.isDefaulted() ||
           Function.getBuiltinID() != 0;
  // A function that is reached again on the way is recursive, and not inert.
  if (const auto [Entry, IsNew] = Inert.try_emplace(Definition, false); !IsNew)
    return Entry->second;

  const auto StoresLocally = [](const auto &Target) {
    return llvm::all_of(Target.second,
                        [](const Write &W) { return W.Target.isLocal(); });
  };
  const auto Matters = [&](const Stmt *S) {
    const auto *Call = dyn_cast<CallExpr>(S);
    return isa<LambdaExpr>(S) || runsUntracedCode(S) ||
           resumesAfterUnwinding(*Definition, S) ||
           (Call && isLibraryWriter(Call->getDirectCallee())) ||
           (Definition->returns().empty() &&
            (stopsAt(U, *Definition, S) || isEndless(S, U.context()))) ||
           (isa<CallExpr, CXXConstructExpr>(S) &&
            !invocationsOf(*Definition, cast<Expr>(S)).empty());
  };
  const bool Result = llvm::all_of(Definition->allWrites(), StoresLocally) &&
                      llvm::none_of(Definition->nodes(), Matters) &&
                      U.sites(*Definition).empty();
  return Inert[Definition] = Result;
}

static bool launchesOneThread(const CUDAKernelCallExpr &Launch,
                              const ASTContext &Context) {
  const CallExpr *Configuration = Launch.getConfig();
  return Configuration && Configuration->getNumArgs() >= 2 &&
         llvm::all_of(
             argumentsOf(*Configuration).take_front(2), [&](const Expr *Size) {
               return constantOf(stripped(stripped(Size)->IgnoreParenCasts()),
                                 Context) == 1;
             });
}

static bool isVirtualCall(const CallExpr &Call, const FunctionDecl &Callee) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
  const auto *Member = dyn_cast<MemberExpr>(Call.getCallee()->IgnoreParens());
  return Method && Method->isVirtual() && !(Member && Member->hasQualifier());
}

/// Adds the initialisers of \p Function, a constructor, that no body holds.
static void addUnwritten(const Unit &U, const FunctionDecl *Function,
                         SmallVectorImpl<const Stmt *> &Out) {
  const auto *Definition = dyn_cast_or_null<CXXConstructorDecl>(
      Function ? Function->getDefinition() : nullptr);
  if (Definition && !isInSystemHeader(*Definition))
    for (const CXXCtorInitializer *Init : Definition->inits())
      if (isa<CXXDefaultInitExpr>(Init->getInit()) || !U.bodyOf(Definition))
        Out.push_back(Init->getInit());
}

void CalleeFinder::addImplicitCalls(const Body &B, const Expr *E,
                                    const CXXConstructorDecl *Constructor,
                                    SmallVectorImpl<Invocation> &Out) {
  SmallVector<const Stmt *> Unwritten;
  for (const Stmt *Argument : E->children())
    if (isa<CXXDefaultArgExpr>(Argument))
      Unwritten.push_back(Argument);
  addUnwritten(U, Constructor, Unwritten);
  addCallsIn(B, E, std::move(Unwritten), Out);
}

void CalleeFinder::addCallsIn(const Body &B, const Expr *E,
                              SmallVector<const Stmt *> Pending,
                              SmallVectorImpl<Invocation> &Out) {
  llvm::SmallPtrSet<const FunctionDecl *, 8> Seen;
  while (!Pending.empty()) {
    const Stmt *S = Pending.pop_back_val();
    if (!S || isa<LambdaExpr, UnaryExprOrTypeTraitExpr, CXXNoexceptExpr>(S))
      continue;
    llvm::append_range(Pending, S->children());
    const FunctionDecl *Callee = nullptr;
    ArrayRef<const Expr *> Arguments;
    if (const auto *Initial = dyn_cast<CXXDefaultInitExpr>(S)) {
      Pending.push_back(Initial->getExpr());
    } else if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(S)) {
      Pending.push_back(Default->getExpr());
    } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(S)) {
      Callee = Construct->getConstructor();
      Arguments = argumentsOf(*Construct);
    } else if (const auto *Call = dyn_cast<CallExpr>(S)) {
      Callee = Call->getDirectCallee();
      Arguments = argumentsOf(*Call);
    }
    if (!Callee)
      continue;
    if (isInSystemHeader(*Callee)) {
      addStartedCalls(B, E, *Callee, constructedType(cast<Expr>(S), *Callee),
                      Arguments, Out);
      continue;
    }
    if (!Seen.insert(Callee).second)
      continue;
    addUnwritten(U, Callee, Pending);
    if (!isInert(*Callee))
      Out.push_back({E, Ids.of(*Callee), CallKind::Direct, nullptr, {}, true});
  }
}

SmallVector<Invocation, 1> CalleeFinder::invocationsOf(const Body &B,
                                                       const Expr *E) {
  SmallVector<Invocation, 1> Out;
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(E)) {
    const CXXConstructorDecl &Constructor = *Construct->getConstructor();
    const ArrayRef<const Expr *> Arguments = argumentsOf(*Construct);
    addImplicitCalls(B, E, &Constructor, Out);
    if (isInSystemHeader(Constructor))
      addLibraryCalls(B, E, Constructor, Arguments, Out);
    else if (!isInert(Constructor))
      Out.push_back(
          {E, Ids.of(Constructor), CallKind::Direct, nullptr, Arguments});
    return Out;
  }

  addImplicitCalls(B, E, /*Constructor=*/nullptr, Out);
  const auto &Call = *cast<CallExpr>(E);
  const FunctionDecl *Callee = Call.getDirectCallee();
  const bool InLibrary =
      Callee && isInSystemHeader(*Callee) && !U.bodyOf(Callee);
  if (!Callee || (InLibrary && Callee->getOverloadedOperator() == OO_Call &&
                  objectOf(Call))) {
    const Expr *Callable = Callee ? objectOf(Call) : Call.getCallee();
    // In `void with(Callback F) { F(); }`, the call is charged to each caller
    // of `with`. Otherwise one hot caller would make the callbacks of all hot.
    if (parameterCalledBy(E) && !B.loop(E))
      return Out;
    for (std::string &Target : targetsOf(B, Callable))
      Out.push_back({E, std::move(Target), CallKind::Indirect, nullptr,
                     argumentsOf(Call), false, Callable});
    return Out;
  }

  addCallbacks(B, Call, *Callee, Out);
  if (isVirtualCall(Call, *Callee)) {
    // An object of known type needs no look-up.
    const CXXMethodDecl *Exact =
        objectOf(Call) ? cast<CXXMethodDecl>(Callee)->getDevirtualizedMethod(
                             objectOf(Call), /*IsAppleKext=*/false)
                       : nullptr;
    Out.push_back({E, Exact ? Ids.of(*Exact) : Ids.ofOverrides(*Callee),
                   Exact ? CallKind::Direct : CallKind::Virtual, objectOf(Call),
                   argumentsOf(Call)});
  } else if (InLibrary) {
    addLibraryCalls(B, E, *Callee, argumentsOf(Call), Out);
  } else if (!isInert(*Callee)) {
    const auto *Launch = dyn_cast<CUDAKernelCallExpr>(E);
    Out.push_back({E, Ids.of(*Callee),
                   Launch && !launchesOneThread(*Launch, U.context())
                       ? CallKind::Launch
                       : CallKind::Direct,
                   objectOf(Call), argumentsOf(Call)});
  }
  return Out;
}

void CalleeFinder::addOverrides(std::vector<Link> &Links) {
  for (const CXXMethodDecl *Method : U.virtualMethods()) {
    if (!U.bodyOf(Method) || isInert(*Method))
      continue;
    llvm::SmallSetVector<const CXXMethodDecl *, 4> Overridden;
    Overridden.insert(Method);
    for (size_t Next = 0; Next < Overridden.size(); ++Next) {
      const CXXMethodDecl *Base = Overridden[Next];
      Links.push_back({Ids.ofOverrides(*Base), Ids.of(*Method)});
      Overridden.insert(Base->begin_overridden_methods(),
                        Base->end_overridden_methods());
    }
  }
}

void CalleeFinder::addStores(const Body &B, std::vector<Link> &Links) {
  const auto Add = [&](llvm::function_ref<std::string()> From,
                       const Expr *Value) {
    if (Value && isCallable(Value))
      for (std::string &Target : targetsOf(B, Value))
        Links.push_back({From(), std::move(Target)});
  };
  for (const auto &[Variable, Writes] : B.allWrites()) {
    const auto *Var = dyn_cast<VarDecl>(Variable);
    if ((Var && Var->hasLocalStorage()) || !holdsCallable(Variable->getType()))
      continue;
    const auto Store = [&, &Target = *Variable] { return Ids.of(Target); };
    for (const Write &W : Writes) {
      Add(Store, W.Value);
      if (const auto *Insertion = dyn_cast<CXXMemberCallExpr>(W.At);
          Insertion && !W.Value)
        for (const Expr *Argument : Insertion->arguments())
          Add(Store, Argument);
    }
  }
  for (const ReturnStmt *Return : B.returns())
    Add([&] { return Ids.ofResult(*B.function()); }, Return->getRetValue());

  for (const Stmt *S : B.nodes()) {
    const FunctionDecl *Callee = nullptr;
    ArrayRef<const Expr *> Arguments;
    if (const auto *Call = dyn_cast<CallExpr>(S)) {
      Callee = Call->getDirectCallee();
      Arguments = argumentsOf(*Call);
    } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(S)) {
      Callee = Construct->getConstructor();
      Arguments = argumentsOf(*Construct);
    } else if (const auto *Union = dyn_cast<InitListExpr>(S);
               Union && Union->getType()->isUnionType()) {
      if (const FieldDecl *Field = Union->getInitializedFieldInUnion();
          Field && Union->getNumInits() == 1)
        Add([&] { return Ids.of(*Field); }, Union->getInit(0));
    } else if (const auto *List = dyn_cast<InitListExpr>(S);
               List && List->getType()->isStructureOrClassType() &&
               !List->isTransparent()) {
      const auto *Class = List->getType()->getAsCXXRecordDecl();
      const auto Members = List->inits().drop_front(
          std::min(Class ? Class->getNumBases() : 0, List->getNumInits()));
      for (const auto [Field, Value] :
           llvm::zip(List->getType()->getAsRecordDecl()->fields(), Members))
        if (!isInSystemHeader(*Field))
          Add([&, &Target = *Field] { return Ids.of(Target); }, Value);
    }
    if (Callee && !isInSystemHeader(*Callee))
      for (const auto [Index, Argument] : llvm::enumerate(Arguments))
        Add([&,
             Position = Index] { return Ids.ofParameter(*Callee, Position); },
            Argument);
  }
}

} // namespace clang::tidy::logtidy
