//===--- Twins.cpp - A project's own functions that log once --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "printing/Twins.h"
#include "ast/Expressions.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/DeclTemplate.h"

namespace clang::tidy::logtidy {

StringRef plainNameOfTwin(const FunctionDecl &Twin) {
  StringRef Name = nameOf(&Twin);
  return Name.consume_back("_once") || Name.consume_back("Once") ? Name : "";
}

static void forEachNode(const Stmt *S,
                        llvm::function_ref<void(const Stmt *)> Visit) {
  Visit(S);
  for (const Stmt *Child : S->children())
    if (Child)
      forEachNode(Child, Visit);
}

static StringRef calleeName(const CallExpr &Call) {
  if (const auto *Overloads = dyn_cast<OverloadExpr>(Call.getCallee());
      Overloads && Overloads->getName().isIdentifier())
    return Overloads->getName().getAsIdentifierInfo()->getName();
  return nameOf(Call.getDirectCallee());
}

/// Whether a neighbour of \p Twin adds to \p Set, and so can spend a text.
static bool isFilledElsewhere(const FunctionDecl &Twin, const ValueDecl *Set) {
  bool IsFilled = !Set;
  for (const Decl *Neighbour : Twin.getDeclContext()->decls()) {
    const FunctionDecl *Other = Neighbour->getAsFunction();
    if (!Other || !Other->getBody() || Other->getBody() == Twin.getBody() ||
        isInSystemHeader(*Other))
      continue;
    // Any use but to empty it counts.
    int Uses = 0;
    forEachNode(Other->getBody(), [&](const Stmt *S) {
      const auto *Call = dyn_cast<CallExpr>(S);
      Uses += isa<DeclRefExpr, MemberExpr>(S) &&
              referencedDecl(cast<Expr>(S)) == Set;
      Uses -= Call && calleeName(*Call) == "clear" && objectOf(*Call) &&
              referencedDecl(objectOf(*Call)) == Set;
    });
    IsFilled |= Uses > 0;
  }
  return IsFilled;
}

/// Whether only the twin and its neighbours can see \p Set. A global one may
/// also not be constructed yet when another file's globals log.
static bool isHidden(const Unit &U, const FunctionDecl &Twin,
                     const ValueDecl *Set) {
  if (const auto *Var = dyn_cast_or_null<VarDecl>(Set))
    return Var->isStaticLocal();
  return llvm::none_of(U.allBodies(), [&](const Body &B) {
    return !Twin.getDeclContext()->Encloses(B.owner().getDeclContext()) &&
           llvm::any_of(B.nodes(), [&](const Stmt *S) {
             return isa<MemberExpr>(S) && referencedDecl(cast<Expr>(S)) == Set;
           });
  });
}

/// Whether the code around a log may hold \p Mutex, which \p Twin takes.
static bool mayBeHeld(const Unit &U, const FunctionDecl &Twin,
                      const ValueDecl &Mutex) {
  bool IsShared = false;
  for (const Body &B : U.allBodies()) {
    if (llvm::none_of(B.nodes(), [&](const Stmt *S) {
          return isa<DeclRefExpr, MemberExpr>(S) &&
                 referencedDecl(cast<Expr>(S)) == &Mutex;
        }))
      continue;
    // The log takes it already.
    if (nameOf(B.function()) == plainNameOfTwin(Twin))
      return false;
    IsShared |= !B.function() || plainNameOfTwin(*B.function()).empty();
  }
  if (const auto *Var = dyn_cast<VarDecl>(&Mutex))
    return IsShared || (!Var->isStaticLocal() && Var->isExternallyVisible());
  const auto *Class = dyn_cast<CXXRecordDecl>(Mutex.getDeclContext());
  return IsShared || !Class ||
         llvm::any_of(Class->methods(), [](const CXXMethodDecl *Method) {
           return Method->isUserProvided() && !Method->isDefined();
         });
}

static bool mayDeadlock(const Unit &U, const FunctionDecl &Twin) {
  bool Found = false;
  forEachNode(Twin.getBody(), [&](const Stmt *S) {
    const ValueDecl *Named = isa<DeclRefExpr, MemberExpr>(S)
                                 ? referencedDecl(cast<Expr>(S))
                                 : nullptr;
    Found |= Named && classNameOf(Named->getType()).contains("mutex") &&
             mayBeHeld(U, Twin, *Named);
  });
  return Found;
}

/// Whether \p Set keeps texts of its own, and compares their characters.
static bool holdsStrings(QualType Set) {
  const auto *Class = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Set->getAsCXXRecordDecl());
  return Class &&
         Class->getTemplateArgs()[0].getKind() == TemplateArgument::Type &&
         classNameOf(Class->getTemplateArgs()[0].getAsType()) == "basic_string";
}

bool printsEachTextOnce(const Unit &U, const FunctionDecl &Twin) {
  if (plainNameOfTwin(Twin).empty() || Twin.getNumParams() == 0 ||
      !Twin.getBody())
    return false;
  const auto TakesText = [&](const CallExpr &Call) {
    return Call.getNumArgs() > 0 &&
           referencedDecl(Call.getArg(0)) == Twin.getParamDecl(0);
  };
  unsigned Relays = 0;
  unsigned Tests = 0;
  bool Remembers = false;
  bool DoesMore = false;
  forEachNode(Twin.getBody(), [&](const Stmt *S) {
    Tests += isa<IfStmt, ConditionalOperator>(S) ? 1 : 0;
    const auto *Binary = dyn_cast<BinaryOperator>(S);
    const auto *Unary = dyn_cast<UnaryOperator>(S);
    DoesMore |=
        (Binary && (Binary->isAssignmentOp() || Binary->isLogicalOp())) ||
        (Unary && Unary->isIncrementDecrementOp()) ||
        isa<ForStmt, WhileStmt, SwitchStmt>(S);
    const auto *Call = dyn_cast<CallExpr>(S);
    if (!Call)
      return;
    const StringRef Name = calleeName(*Call);
    const auto *Operator = dyn_cast<CXXOperatorCallExpr>(Call);
    const Expr *Object = objectOf(*Call);
    // Each logger object needs a set of its own.
    const auto *Method = dyn_cast<CXXMethodDecl>(&Twin);
    const bool IsOnSet = Object &&
                         (!Method || Method->isStatic() ||
                          isa_and_nonnull<FieldDecl>(referencedDecl(Object))) &&
                         classNameOf(Object->getType()).ends_with("set") &&
                         holdsStrings(Object->getType()) &&
                         isInSystemHeader(*Call->getDirectCallee());
    const FunctionDecl *Callee = Call->getDirectCallee();
    if (Name == plainNameOfTwin(Twin) && TakesText(*Call) &&
        llvm::all_of(argumentsOf(*Call).drop_front(),
                     llvm::IsaPred<CXXDefaultArgExpr>) &&
        (!Callee || Callee->getDeclContext()->Equals(Twin.getDeclContext())))
      ++Relays;
    else if (IsOnSet && (Name == "end" || TakesText(*Call)))
      Remembers |= (Name == "insert" || Name == "emplace") &&
                   isHidden(U, Twin, referencedDecl(Object)) &&
                   !isFilledElsewhere(Twin, referencedDecl(Object));
    else
      DoesMore |= Name != "forward" && !names().Lock.occursIn(Name) &&
                  Name != "unlock" && !(Operator && Operator->isComparisonOp());
  });
  return Relays == 1 && Tests == 1 && Remembers && !DoesMore &&
         !mayDeadlock(U, Twin);
}

bool takesLock(const Stmt *S) {
  bool Locks = false;
  forEachNode(S, [&](const Stmt *Node) {
    if (const auto *Construct = dyn_cast<CXXConstructExpr>(Node))
      Locks |= names().Lock.occursIn(classNameOf(Construct->getType()));
    else if (const auto *Call = dyn_cast<CallExpr>(Node))
      Locks |= names().Lock.occursIn(calleeName(*Call));
  });
  return Locks;
}

} // namespace clang::tidy::logtidy
