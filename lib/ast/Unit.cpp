//===--- Unit.cpp - The user's code in a translation unit -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/Unit.h"
#include "ast/Preamble.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

namespace clang::tidy::logtidy {

Unit::Unit(ASTContext &Context, Preprocessor &PP) : Context(Context), PP(PP) {
  if (hasPreamble(PP)) {
    for (const Decl *D : Context.getTranslationUnitDecl()->noload_decls())
      if (!D->isFromASTFile())
        collect(D);
    llvm::DenseSet<FileID> Read;
    for (const Body &B : firstBodies(Bodies.size()))
      collectHeadersOf(B.owner(), Read);
    collectWithinNewBodies();
  } else {
    complete();
  }
  UsedCount = Bodies.size();
}

void Unit::complete() const {
  if (std::exchange(IsComplete, true))
    return;
  // An editor narrows the traversal scope to the open file, so that is no
  // guide.
  for (const Decl *D : topLevelDecls(Context, PP))
    collect(D);
  collectWithinNewBodies();
}

/// What calls \p Defined from a header lies beside its declaration, or beside
/// that of a method which it overrides.
void Unit::collectHeadersOf(const Decl &Defined, llvm::DenseSet<FileID> &Read) {
  const Decl &First = *Defined.getCanonicalDecl();
  if (const FileID Header =
          sources().getFileID(sources().getFileLoc(First.getLocation()));
      First.isFromASTFile() && !isInSystemHeader(First) &&
      Read.insert(Header).second)
    for (const Decl *D : storedDeclsIn(PP, Header))
      collect(D);
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&First))
    for (const CXXMethodDecl *Base : Method->overridden_methods())
      collectHeadersOf(*Base, Read);
}

void Unit::collectUsedBy(const Stmt *S) const {
  const auto Use = [&](const Decl *D) {
    // A lambda is added where it is written.
    if (const auto *Function = dyn_cast_or_null<FunctionDecl>(D);
        Function && !isLambdaCallOperator(Function))
      collect(Function->getDefinition());
    else if (const auto *Var = dyn_cast_or_null<VarDecl>(D);
             Var && Var->isFileVarDecl())
      collect(Var->getDefinition());
  };
  if (const auto *Name = dyn_cast<DeclRefExpr>(S))
    Use(Name->getDecl());
  else if (const auto *Member = dyn_cast<MemberExpr>(S))
    Use(Member->getMemberDecl());
  else if (const auto *Temporary = dyn_cast<CXXBindTemporaryExpr>(S))
    Use(Temporary->getTemporary()->getDestructor());
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(S)) {
    Use(Construct->getConstructor());
    Use(Construct->getConstructor()->getParent()->getDestructor());
  }
}

/// The header that a fix includes is a library, even where it is vendored. Its
/// own messages must not change what is found in the project.
static bool isInRuntime(const Decl &D) {
  const SourceManager &SM = D.getASTContext().getSourceManager();
  return SM.getFilename(SM.getExpansionLoc(D.getLocation()))
      .ends_with("logtidy/once.h");
}

void Unit::collect(const Decl *D) const {
  if (!D || D->isInvalidDecl() || !Seen.insert(D).second ||
      isInSystemHeader(*D))
    return;
  if (const auto *Function = dyn_cast<FunctionDecl>(D)) {
    // An editor would load each unused helper of its headers on every edit.
    const bool IsIdle =
        Function->isFromASTFile() && !Function->isReferenced() &&
        !Function->isExternallyVisible() && !isa<CXXMethodDecl>(Function);
    if (IsIdle || Function->isDependentContext() || isInRuntime(*Function))
      return;
    if (const auto *Method = dyn_cast<CXXMethodDecl>(Function);
        Method && Method->isVirtual() && Method->isFirstDecl())
      VirtualMethods.push_back(Method);
    for (const ParmVarDecl *Parameter : Function->parameters())
      addInitializer(*Parameter, Parameter->getInit());
    if (Function->doesThisDeclarationHaveABody() && Function->getBody() &&
        !Function->isDefaulted())
      add(*Function);
  } else if (const auto *Global = dyn_cast<VarDecl>(D)) {
    // Only an initialiser that can hold a callable is of interest.
    if (Global->hasInit() && !Global->isTemplated() &&
        !Global->getType()->getBaseElementTypeUnsafe()->isArithmeticType())
      add(*Global);
    else
      addInitializer(*Global, Global->getInit());
  } else if (const auto *Field = dyn_cast<FieldDecl>(D)) {
    addInitializer(*Field, Field->getInClassInitializer());
  } else if (const auto *Template = dyn_cast<FunctionTemplateDecl>(D)) {
    for (const FunctionDecl *Instance : Template->specializations())
      collect(Instance->getDefinition());
  } else if (const auto *Class = dyn_cast<ClassTemplateDecl>(D)) {
    for (const ClassTemplateSpecializationDecl *Instance :
         Class->specializations())
      collect(Instance->getDefinition());
  } else if (const auto *Friend = dyn_cast<FriendDecl>(D)) {
    collect(Friend->getFriendDecl());
  } else if (const auto *Members = dyn_cast<DeclContext>(D)) {
    const auto *Record = dyn_cast<CXXRecordDecl>(D);
    if (!Members->isDependentContext() && !(Record && Record->isLambda()))
      for (const Decl *Member : Members->decls())
        collect(Member);
  }
}

/// A lambda is found only within a body.
void Unit::addInitializer(const ValueDecl &Owner, const Expr *Init) const {
  bool HoldsLambda = false;
  if (!Owner.isTemplated())
    forEachNode(Init,
                [&](const Stmt *S) { HoldsLambda |= isa<LambdaExpr>(S); });
  if (HoldsLambda)
    add(Owner);
  else if (Init)
    Initializers.push_back(Init);
}

void Unit::add(const Decl &Owner, const Body *Enclosing,
               const LambdaExpr *Lambda) const {
  const Body *&Entry = ByOwner[Owner.getCanonicalDecl()];
  if (!Entry)
    Entry = &Bodies.emplace_back(Owner, Enclosing, Lambda);
}

void Unit::collectWithinNewBodies() const {
  // More are appended while this runs.
  while (Searched < Bodies.size()) {
    const Body &B = Bodies[Searched++];
    for (const Stmt *S : B.nodes()) {
      if (const auto *Lambda = dyn_cast<LambdaExpr>(S)) {
        for (const FunctionDecl *Operator : callOperatorsOf(*Lambda))
          add(*Operator, &B, Lambda);
      } else if (const auto *Declaration = dyn_cast<DeclStmt>(S)) {
        for (const Decl *D : Declaration->decls())
          if (isa<CXXRecordDecl>(D))
            collect(D);
      } else if (!IsComplete) {
        collectUsedBy(S);
      }
    }
  }
}

const Body *Unit::bodyOf(const FunctionDecl *Function) const {
  return Function ? ByOwner.lookup(Function->getCanonicalDecl()) : nullptr;
}

SmallVector<Unit::Argument>
Unit::argumentsFor(const ParmVarDecl &Parameter) const {
  if (!Calls) {
    Calls.emplace();
    for (const Body &B : allBodies())
      for (const Stmt *S : B.nodes())
        if (const auto *Call = dyn_cast<CallExpr>(S);
            Call && Call->getDirectCallee())
          (*Calls)[Call->getDirectCallee()->getCanonicalDecl()].emplace_back(
              &B, Call);
  }
  const unsigned Index = Parameter.getFunctionScopeIndex();
  SmallVector<Argument> Found;
  for (const auto &[Caller, Call] :
       (*Calls)[cast<Decl>(Parameter.getDeclContext())->getCanonicalDecl()])
    if (Index < argumentsOf(*Call).size())
      Found.push_back({Caller, argumentsOf(*Call)[Index]});
  return Found;
}

StringRef Unit::text(CharSourceRange Range) const {
  return Range.isValid() ? Lexer::getSourceText(Range, sources(), language())
                         : "";
}

StringRef Unit::text(const Stmt *S) const {
  return text(CharSourceRange::getTokenRange(S->getSourceRange()));
}

} // namespace clang::tidy::logtidy
