//===--- LibraryCalls.cpp - What a library's code may run -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/LibraryCalls.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace clang::tidy::logtidy {

namespace {

/// Gathers what of the project's a library gets to handle.
struct Involvement {
  void add(QualType Type);
  void add(ArrayRef<TemplateArgument> Arguments);
  explicit operator bool() const { return HasCallable || !Classes.empty(); }

  llvm::SmallSetVector<const CXXRecordDecl *, 4> Classes;
  bool HasCallable = false;
  llvm::SmallPtrSet<const Decl *, 8> Seen;
};

} // namespace

void Involvement::add(ArrayRef<TemplateArgument> Arguments) {
  for (const TemplateArgument &Argument : Arguments) {
    if (Argument.getKind() == TemplateArgument::Pack)
      add(Argument.pack_elements());
    if (Argument.getKind() != TemplateArgument::Type)
      continue;
    // A template may follow a pointer, as `std::sort` does.
    const QualType Type = Argument.getAsType();
    add(Type->isPointerType() ? Type->getPointeeType() : Type);
  }
}

void Involvement::add(QualType Type) {
  const clang::Type *Element =
      Type.getNonReferenceType()->getBaseElementTypeUnsafe();
  const CXXRecordDecl *Class = Element->getAsCXXRecordDecl();
  // The type of an `any` does not tell what it holds.
  HasCallable |=
      Element->isFunctionType() || Element->isFunctionPointerType() ||
      Element->isMemberFunctionPointerType() ||
      llvm::is_contained({"any", "polymorphic_allocator"}, nameOf(Class));
  if (Class && !isInSystemHeader(*Class))
    Classes.insert(Class->getCanonicalDecl());
  else if (const auto *Instance =
               dyn_cast_or_null<ClassTemplateSpecializationDecl>(Class);
           Instance && Seen.insert(Instance).second)
    add(Instance->getTemplateArgs().asArray());
}

bool involvesProject(QualType Type) {
  Involvement Found;
  Found.add(Type);
  return static_cast<bool>(Found);
}

bool isAccessor(const FunctionDecl &Callee) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
  if (!Method)
    return Callee.isInStdNamespace() && Callee.getNumParams() == 1 &&
           llvm::is_contained({"addressof", "as_const", "forward", "move"},
                              nameOf(&Callee));
  const StringRef Class = nameOf(Method->getParent());
  if (!Method->getParent()->isInStdNamespace() || Class.contains("future") ||
      Class.contains("stream"))
    return false;
  const OverloadedOperatorKind Operator = Method->getOverloadedOperator();
  if (Operator == OO_Subscript)
    return !Class.ends_with("map");
  return Method->getNumParams() == 0 &&
         (Operator == OO_Arrow || Operator == OO_Star ||
          isa<CXXConversionDecl>(Method) ||
          llvm::is_contained({"back", "begin", "c_str", "count", "data",
                              "empty", "end", "front", "get", "has_value",
                              "length", "size"},
                             nameOf(Method)));
}

const FunctionDecl *calleeOf(const Stmt *S) {
  if (const auto *Call = dyn_cast<CallExpr>(S))
    return Call->getDirectCallee();
  const auto *Construct = dyn_cast<CXXConstructExpr>(S);
  return Construct ? Construct->getConstructor() : nullptr;
}

static Involvement involvementOf(const Stmt *S) {
  const FunctionDecl *Callee = calleeOf(S);
  Involvement Found;
  if (!Callee || Callee->isTrivial() ||
      !isInSystemHeader(*Callee->getCanonicalDecl()) || isAccessor(*Callee))
    return Found;
  if (const TemplateArgumentList *Own = Callee->getTemplateSpecializationArgs())
    Found.add(Own->asArray());
  if (const auto *Class =
          dyn_cast<ClassTemplateSpecializationDecl>(Callee->getDeclContext()))
    Found.add(Class->getTemplateArgs().asArray());
  for (const Stmt *Argument : S->children()) {
    // `std::endl` is a function too, as is the callee, but the library's own.
    const auto *Named =
        dyn_cast_or_null<FunctionDecl>(referencedDecl(cast<Expr>(Argument)));
    if (!Named || !isInSystemHeader(*Named->getCanonicalDecl()))
      Found.add(cast<Expr>(Argument)->getType());
  }
  return Found;
}

bool mayCallBack(const Stmt *S) { return static_cast<bool>(involvementOf(S)); }

void addClassesHandledBy(const Stmt *S,
                         llvm::SetVector<const CXXRecordDecl *> &Classes) {
  Involvement Found = involvementOf(S);
  for (size_t Next = 0; Next < Found.Classes.size(); ++Next) {
    const CXXRecordDecl *Class = Found.Classes[Next]->getDefinition();
    if (!Classes.insert(Found.Classes[Next]) || !Class)
      continue;
    for (const CXXBaseSpecifier &Base : Class->bases())
      Found.add(Base.getType());
    for (const FieldDecl *Field : Class->fields())
      Found.add(Field->getType());
  }
}

} // namespace clang::tidy::logtidy
