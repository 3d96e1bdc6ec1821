//===--- Registrations.cpp - The functions that frameworks call -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "facts/Registrations.h"
#include "facts/flow/Pauses.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"

namespace clang::tidy::logtidy {

static bool isNamedIn(ArrayRef<std::string> Names, const NamedDecl *D) {
  return D && !Names.empty() && isNamedIn(Names, qualifiedNameOf(*D));
}

static ArrayRef<TemplateArgument> templateArgumentsOf(const Decl *D) {
  if (const auto *Class = dyn_cast_or_null<ClassTemplateSpecializationDecl>(D))
    return Class->getTemplateArgs().asArray();
  const auto *Function = dyn_cast_or_null<FunctionDecl>(D);
  if (Function && Function->getTemplateSpecializationArgs())
    return Function->getTemplateSpecializationArgs()->asArray();
  return {};
}

/// Whether \p Type is one of \p Names, or a pointer to or a library's container
/// of one: `const std::optional<at::Tensor> &`.
static bool holds(QualType Type, ArrayRef<std::string> Names) {
  while (!Type->getPointeeType().isNull())
    Type = Type->getPointeeType();
  const auto *Alias = Type->getAs<TypedefType>();
  const TagDecl *Class = Type->getAsTagDecl();
  if (isNamedIn(Names, Class) || (Alias && isNamedIn(Names, Alias->getDecl())))
    return true;
  const auto Holds = [&](const TemplateArgument &Argument) {
    return Argument.getKind() == TemplateArgument::Type &&
           holds(Argument.getAsType(), Names);
  };
  return llvm::any_of(
      templateArgumentsOf(Class), [&](const TemplateArgument &Argument) {
        return Argument.getKind() == TemplateArgument::Pack
                   ? llvm::any_of(Argument.pack_elements(), Holds)
                   : Holds(Argument);
      });
}

/// The parameters of a function, a pointer to one, or a function object.
static ArrayRef<QualType> parametersOf(QualType Type) {
  if (const CXXRecordDecl *Class = Type->getAsCXXRecordDecl())
    for (const CXXMethodDecl *Method : Class->methods())
      if (Method->getOverloadedOperator() == OO_Call)
        return parametersOf(Method->getType());
  if (!Type->getPointeeType().isNull())
    return parametersOf(Type->getPointeeType());
  const auto *Prototype = Type->getAs<FunctionProtoType>();
  return Prototype ? Prototype->getParamTypes() : ArrayRef<QualType>();
}

/// `load_weights(Tensor)` and `py::init(...)` take tensors, and run once.
static bool setsUp(const FunctionDecl *Function) {
  return names().SetUp.begins(Words(nameOf(Function)).all());
}

bool RegistrationFinder::fits(const EntryForm &Form, QualType Type,
                              const FunctionDecl *Function) const {
  if (Function && Form.Runs == Cadence::Layer && setsUp(Function))
    return false;
  return (Form.Takes.empty() && !Form.TakesTensor) ||
         llvm::any_of(parametersOf(Type), [&](QualType Parameter) {
           return holds(Parameter, Form.Takes) ||
                  (Form.TakesTensor && holds(Parameter, Frameworks.tensors()));
         });
}

/// Whether one of \p Methods names \p Method by way of a base of \p Class.
static bool implements(const CXXMethodDecl &Method, const CXXRecordDecl &Class,
                       ArrayRef<std::string> Methods) {
  return llvm::any_of(Class.bases(), [&](const CXXBaseSpecifier &Specifier) {
    const CXXRecordDecl *Base = Specifier.getType()->getAsCXXRecordDecl();
    if (!Base || !Base->hasDefinition())
      return false;
    // Where the base declares the name, a mere overload does not count.
    if (isNamedIn(Methods,
                  qualifiedNameOf(*Base) + "::" + nameOf(&Method).str()))
      return Method.size_overridden_methods() != 0 ||
             Base->lookup(Method.getDeclName()).empty();
    return implements(Method, *Base, Methods);
  });
}

void RegistrationFinder::addDeclared(const FunctionDecl &Function,
                                     std::vector<Registration> &Out) {
  const auto *Method = dyn_cast<CXXMethodDecl>(Function.getCanonicalDecl());
  for (const EntryForm *Form :
       llvm::reverse(Frameworks.formsWith(nameOf(&Function)))) {
    if ((isNamedIn(Form->Functions, &Function) ||
         (Method &&
          implements(*Method, *Method->getParent(), Form->Methods))) &&
        fits(*Form, Function.getType(), &Function)) {
      Out.push_back({Ids.of(Function), Form->Owner->Name, Form->Runs, {}});
      return;
    }
  }
}

/// Looks through adapters, such as `std::bind(&Node::onScan, this, _1)`,
/// `makeShim(&attention)` and `Boxed<&attention>::call`.
void RegistrationFinder::collectCallables(const Stmt *S,
                                          SmallVectorImpl<Callable> &Out) {
  const auto *E = dyn_cast_or_null<Expr>(S);
  if (!E)
    return;
  const auto AddTemplateArguments = [&](const Decl *D) {
    for (const TemplateArgument &Argument : templateArgumentsOf(D))
      if (Argument.getKind() == TemplateArgument::Declaration)
        if (const auto *Function = dyn_cast<FunctionDecl>(Argument.getAsDecl()))
          Out.push_back({E, Function->getType(), Function});
  };
  if (const auto *Lambda = dyn_cast<LambdaExpr>(E)) {
    for (const FunctionDecl *Operator : callOperatorsOf(*Lambda))
      Out.push_back({E, Operator->getType(), Operator});
  } else if (isa<DeclRefExpr, MemberExpr>(E)) {
    const auto *Function = dyn_cast<FunctionDecl>(referencedDecl(E));
    Out.push_back({E, E->getType(), Function});
    AddTemplateArguments(Function);
    if (const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Function))
      AddTemplateArguments(Method->getParent());
  } else if (const auto *Call = dyn_cast<CallExpr>(E)) {
    if (setsUp(Call->getDirectCallee()))
      return;
    AddTemplateArguments(Call->getDirectCallee());
    collectCallables(objectOf(*Call), Out);
    for (const Expr *Argument : argumentsOf(*Call))
      collectCallables(Argument, Out);
  } else {
    if (isa<CXXConstructExpr, InitListExpr>(E)) {
      Out.push_back({E, E->getType(), nullptr});
      AddTemplateArguments(E->getType()->getAsCXXRecordDecl());
    }
    for (const Stmt *Child : E->children())
      collectCallables(Child, Out);
  }
}

/// Whether \p Callback, or a function that it calls, calls one of \p Names.
static bool calls(const Unit &U, const FunctionDecl *Callback,
                  ArrayRef<std::string> Names, unsigned Depth) {
  const Body *Definition = U.bodyOf(Callback);
  return Definition && llvm::any_of(Definition->nodes(), [&](const Stmt *S) {
           const auto *Call = dyn_cast<CallExpr>(S);
           return Call && (isNamedIn(Names, Call->getDirectCallee()) ||
                           (Depth > 0 && calls(U, Call->getDirectCallee(),
                                               Names, Depth - 1)));
         });
}

void RegistrationFinder::addPassed(const Body &B, const Expr &Call,
                                   const FunctionDecl &Registrar,
                                   ArrayRef<const Expr *> Arguments,
                                   std::vector<Registration> &Out) {
  const auto Forms = llvm::reverse(Frameworks.formsWith(nameOf(
      isa<CXXConstructorDecl>(Registrar) ? cast<Decl>(Registrar.getParent())
                                         : &Registrar)));
  const auto Found = llvm::find_if(Forms, [&](const EntryForm *Form) {
    return isNamedIn(Form->Registrars, &Registrar);
  });
  if (Found == Forms.end())
    return;
  const EntryForm &Form = **Found;
  // A timer with a long period paces its lines on purpose.
  const bool IsPaced =
      Form.Runs == Cadence::Tick &&
      llvm::any_of(Arguments, [&](const Expr *Argument) {
        return pauseOfDuration(Argument, U.context()) == Pause::Long;
      });
  SmallVector<Callable, 4> Callables;
  for (const Expr *Argument : Arguments)
    collectCallables(Argument, Callables);
  for (const auto &[At, Type, Function] : Callables) {
    if ((!Function && !isCallable(At)) || !fits(Form, Type, Function))
      continue;
    const bool Ends =
        !Form.EndedBy.empty() && calls(U, Function, Form.EndedBy, /*Depth=*/1);
    const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Function);
    CalleeFinder::Targets Targets;
    if (!Function)
      Targets = Callees.targetsOf(B, At);
    else if (!isInSystemHeader(*Function))
      Targets = {Method && Method->isVirtual() ? Ids.ofOverrides(*Method)
                                               : Ids.of(*Function)};
    for (std::string &Target : Targets)
      Out.push_back({std::move(Target), Form.Owner->Name,
                     IsPaced || Ends ? Cadence::Event : Form.Runs,
                     Places.locate(Call.getExprLoc())});
  }
}

std::vector<Registration> RegistrationFinder::of(const Body &B) {
  std::vector<Registration> Out;
  if (B.function())
    addDeclared(*B.function(), Out);
  for (const Stmt *S : B.nodes()) {
    if (const auto *Call = dyn_cast<CallExpr>(S);
        Call && Call->getDirectCallee())
      addPassed(B, *Call, *Call->getDirectCallee(), argumentsOf(*Call), Out);
    else if (const auto *Construct = dyn_cast<CXXConstructExpr>(S))
      addPassed(B, *Construct, *Construct->getConstructor(),
                argumentsOf(*Construct), Out);
  }
  return Out;
}

} // namespace clang::tidy::logtidy
