//===--- Twins.cpp - A project's own functions that log once --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "printing/Twins.h"
#include "ast/Expressions.h"
#include "ast/LibraryCalls.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/DeclTemplate.h"

namespace clang::tidy::logtidy {

StringRef plainNameOfTwin(const FunctionDecl &Twin) {
  StringRef Name = nameOf(&Twin);
  return Name.consume_back("_once") || Name.consume_back("Once") ? Name : "";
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

/// Whether \p Set keeps texts of its own, and compares all their characters.
static bool holdsStrings(QualType Set) {
  const auto *Class = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Set->getAsCXXRecordDecl());
  return Class && Class->isInStdNamespace() && nameOf(Class).ends_with("set") &&
         !involvesProject(Set) &&
         classNameOf(Class->getTemplateArgs()[0].getAsType()) == "basic_string";
}

namespace {

/// Reads a twin node by node. Each must be one that it knows.
class TwinReader {
public:
  TwinReader(const Unit &U, const FunctionDecl &Twin) : U(U), Twin(Twin) {}

  bool printsEachTextOnce() && {
    bool IsKnown = true;
    forEachNode(Twin.getBody(), [&](const Stmt *S) { IsKnown &= read(S); });
    return IsKnown && Relays == 1 && Tests == 1 && Remembers;
  }

private:
  bool read(const Stmt *S);
  bool readCall(const CallExpr &Call);
  bool isText(const Expr *E) const {
    return referencedDecl(E) == Twin.getParamDecl(0);
  }
  /// Whether \p E names a mutex that is free whenever the log runs.
  bool isFreeMutex(const Expr *E) const {
    const ValueDecl *Mutex = referencedDecl(E);
    return Mutex && !Mutex->getType()->isReferenceType() &&
           classNameOf(Mutex->getType()).ends_with("mutex") &&
           !Mutex->getType()->isPointerType() && !mayBeHeld(U, Twin, *Mutex);
  }

  const Unit &U;
  const FunctionDecl &Twin;
  unsigned Relays = 0;
  unsigned Tests = 0;
  bool Remembers = false;
};

} // namespace

bool TwinReader::readCall(const CallExpr &Call) {
  const StringRef Name = calleeName(Call);
  const FunctionDecl *Callee = Call.getDirectCallee();
  const ArrayRef<const Expr *> Arguments = argumentsOf(Call);
  const bool TakesText =
      !Arguments.empty() && isText(Arguments.front()) &&
      llvm::all_of(Arguments.drop_front(), llvm::IsaPred<CXXDefaultArgExpr>);
  if (Name == plainNameOfTwin(Twin)) {
    ++Relays;
    return TakesText &&
           (!Callee || Callee->getDeclContext()->Equals(Twin.getDeclContext()));
  }
  const Expr *Object = objectOf(Call);
  if (!Callee || !isInSystemHeader(*Callee))
    return false;
  if (CXXOperatorCallExpr::isComparisonOp(Callee->getOverloadedOperator()))
    return true;
  if (Name.ends_with("mutex_lock") || Name.ends_with("mutex_unlock")) {
    const auto *Address = dyn_cast<UnaryOperator>(stripped(Call.getArg(0)));
    const ValueDecl *Mutex =
        Address ? referencedDecl(Address->getSubExpr()) : nullptr;
    return Mutex && !mayBeHeld(U, Twin, *Mutex);
  }
  if (!Object)
    return false;
  if (Name == "lock" || Name == "unlock")
    return isFreeMutex(Object);
  // Each logger object needs a set of its own.
  const ValueDecl *Set = referencedDecl(Object);
  const auto *Method = dyn_cast<CXXMethodDecl>(&Twin);
  if (!holdsStrings(Object->getType()) ||
      (Method && !Method->isStatic() && !isa_and_nonnull<FieldDecl>(Set)))
    return false;
  Remembers |= (Name == "insert" || Name == "emplace") &&
               isHidden(U, Twin, Set) && !isFilledElsewhere(Twin, Set);
  return Name == "end" || (TakesText && Name != "erase");
}

bool TwinReader::read(const Stmt *S) {
  if (const auto *Call = dyn_cast<CallExpr>(S))
    return readCall(*Call);
  if (const auto *Made = dyn_cast<CXXConstructExpr>(S)) {
    const StringRef Class = classNameOf(Made->getType());
    if (!isInSystemHeader(*Made->getConstructor()))
      return false;
    if (Class.contains("lock"))
      return llvm::all_of(Made->arguments(),
                          [&](const Expr *E) { return isFreeMutex(E); });
    return llvm::count_if(Made->arguments(), [](const Expr *Argument) {
             return !isa<CXXDefaultArgExpr>(Argument);
           }) <= 1;
  }
  if (const auto *Binary = dyn_cast<BinaryOperator>(S))
    return Binary->isComparisonOp();
  if (const auto *Unary = dyn_cast<UnaryOperator>(S))
    return Unary->getOpcode() == UO_LNot || Unary->getOpcode() == UO_AddrOf;
  if (const auto *If = dyn_cast<IfStmt>(S)) {
    ++Tests;
    bool AsksMore = false;
    forEachNode(If->getCond(), [&](const Stmt *Part) {
      const auto *Var =
          isa<DeclRefExpr>(Part)
              ? dyn_cast<VarDecl>(referencedDecl(cast<Expr>(Part)))
              : nullptr;
      AsksMore |=
          Var && Var->hasGlobalStorage() && !holdsStrings(Var->getType());
    });
    return !AsksMore;
  }
  return isa<CastExpr, CompoundStmt, CXXBindTemporaryExpr, CXXBoolLiteralExpr,
             CXXDefaultArgExpr, CXXNullPtrLiteralExpr,
             CXXRewrittenBinaryOperator, CXXThisExpr, DeclRefExpr, DeclStmt,
             FullExpr, ImplicitValueInitExpr, InitListExpr, IntegerLiteral,
             MaterializeTemporaryExpr, MemberExpr, OverloadExpr, ParenExpr,
             ReturnStmt>(S);
}

bool printsEachTextOnce(const Unit &U, const FunctionDecl &Twin) {
  return !plainNameOfTwin(Twin).empty() && Twin.getNumParams() != 0 &&
         Twin.getBody() && TwinReader(U, Twin).printsEachTextOnce();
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
