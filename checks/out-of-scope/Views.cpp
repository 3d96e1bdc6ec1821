//===--- Views.cpp - Pointers and views into local storage ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/Views.h"
#include "llvm/ADT/StringSwitch.h"

namespace clang::tidy::logtidy {

static StringRef libraryClassOf(QualType Type) {
  const RecordDecl *Record = Type->getAsRecordDecl();
  return Record && isInSystemHeader(*Record) ? nameOf(Record) : "";
}

bool isView(QualType Type) {
  return Type->isPointerType() ||
         llvm::is_contained(
             {"basic_string_view", "string_view", "span", "Span", "StringRef"},
             libraryClassOf(Type));
}

static bool ownsElements(QualType Type) {
  return llvm::is_contained({"basic_string", "vector", "array", "unique_ptr"},
                            libraryClassOf(Type));
}

/// The storage that the object \p E is, or is a part of.
static ViewedStorage storageOf(const Expr *E) {
  E = E->IgnoreParens();
  if (const auto *Cast = dyn_cast<ImplicitCastExpr>(E); Cast && E->isGLValue())
    return storageOf(Cast->getSubExpr());
  if (const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(E))
    return {nullptr, Temporary->getExtendingDecl() ? nullptr : Temporary};
  if (const auto *Member = dyn_cast<MemberExpr>(E)) {
    const auto *Field = dyn_cast<FieldDecl>(Member->getMemberDecl());
    if (Field && !Member->isArrow() && !Field->getType()->isReferenceType())
      return storageOf(Member->getBase());
  } else if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E)) {
    return storageViewedBy(Subscript->getBase());
  } else if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(E)) {
    if (Operator->getOperator() == OO_Subscript &&
        ownsElements(Operator->getArg(0)->getType()))
      return storageOf(Operator->getArg(0));
  } else if (const auto *Reference = dyn_cast<DeclRefExpr>(E)) {
    const auto *Var = dyn_cast<VarDecl>(Reference->getDecl());
    if (Var && Var->hasLocalStorage() && !Var->getType()->isReferenceType())
      return {Var};
  }
  return {};
}

static ViewedStorage storageViewedByCall(const CXXMemberCallExpr &Call) {
  const Expr *Object = Call.getImplicitObjectArgument();
  const StringRef Name = nameOf(Call.getMethodDecl());
  const bool HandsOut =
      isa_and_nonnull<CXXConversionDecl>(Call.getMethodDecl()) ||
      Name == "c_str" || Name == "data" || Name == "get" || Name == "substr";
  if (!HandsOut || Object->getType()->isPointerType())
    return {};
  if (ownsElements(Object->getType()))
    return storageOf(Object);
  return storageViewedBy(Object);
}

ViewedStorage storageViewedBy(const Expr *View) {
  const Expr *E = View->IgnoreParens();
  if (const auto *Full = dyn_cast<FullExpr>(E))
    return storageViewedBy(Full->getSubExpr());
  if (!isView(E->getType()))
    return {};
  if (const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(E))
    return storageViewedBy(Temporary->getSubExpr());
  if (const auto *Cast = dyn_cast<CastExpr>(E))
    return Cast->getCastKind() == CK_ArrayToPointerDecay
               ? storageOf(Cast->getSubExpr())
               : storageViewedBy(Cast->getSubExpr());
  if (const auto *Unary = dyn_cast<UnaryOperator>(E);
      Unary && Unary->getOpcode() == UO_AddrOf)
    return storageOf(Unary->getSubExpr());
  if (const auto *Binary = dyn_cast<BinaryOperator>(E);
      Binary && Binary->isAdditiveOp())
    return storageViewedBy(Binary->getLHS());
  if (const auto *Block = dyn_cast<StmtExpr>(E))
    if (const auto *Result = dyn_cast<Expr>(Block->getSubStmt()->body_back()))
      return storageViewedBy(Result);
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(E);
      Construct && Construct->getNumArgs() > 0) {
    const Expr *Source = Construct->getArg(0);
    return ownsElements(Source->getType()) || Source->getType()->isArrayType()
               ? storageOf(Source)
               : storageViewedBy(Source);
  }
  const auto *Call = dyn_cast<CXXMemberCallExpr>(E);
  return Call ? storageViewedByCall(*Call) : ViewedStorage();
}

const Stmt *blockOf(const Body &B, const VarDecl *Local) {
  const Stmt *Block = B.declaration(Local);
  while (isa_and_nonnull<DeclStmt, LabelStmt, SwitchCase>(Block))
    Block = B.parent(Block);
  return Block;
}

} // namespace clang::tidy::logtidy
