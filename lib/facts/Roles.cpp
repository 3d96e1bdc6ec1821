//===--- Roles.cpp - What a function is, from its declaration -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "facts/Roles.h"
#include "summary/Summary.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::logtidy {

static bool isAnnotated(const FunctionDecl &Function, StringRef Annotation) {
  return llvm::any_of(
      Function.getMostRecentDecl()->specific_attrs<AnnotateAttr>(),
      [&](const AnnotateAttr *Attribute) {
        return Attribute->getAnnotation() == Annotation;
      });
}

/// Only the file's own name and folder count: a whole checkout may well lie
/// somewhere below a folder called `test`.
static bool isTestFile(StringRef Path) {
  const PhraseList &Test = names().Test;
  const Words File(llvm::sys::path::stem(Path));
  const StringRef Folder =
      llvm::sys::path::filename(llvm::sys::path::parent_path(Path));
  return Test.contains(Folder.lower()) ||
         (File.size() > 1 &&
          (Test.contains(File.front()) || Test.contains(File.back())));
}

/// The bodies that GoogleTest, Catch2, doctest and Boost.Test generate.
static bool isTestCase(StringRef Name) {
  return Name == "TestBody" || Name == "test_method" ||
         Name.starts_with("CATCH2_INTERNAL_TEST") ||
         Name.starts_with("C_A_T_C_H_T_E_S_T") ||
         Name.starts_with("DOCTEST_ANON_FUNC");
}

bool servesLibrary(const FunctionDecl &Function) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function);
  const auto *Traits =
      dyn_cast<ClassTemplateSpecializationDecl>(Function.getDeclContext());
  if (isa<CXXDestructorDecl>(Function) ||
      (Constructor && Constructor->isCopyOrMoveConstructor()) ||
      (Traits && isInSystemHeader(*Traits->getSpecializedTemplate())))
    return true;
  const OverloadedOperatorKind Operator = Function.getOverloadedOperator();
  if (Operator != OO_Call)
    return Operator == OO_Equal || Operator == OO_LessLess ||
           CXXOperatorCallExpr::isComparisonOp(Operator);
  // A comparator is `bool operator()(T, T) const`, and a hasher
  // `size_t operator()(T) const`.
  const QualType Result = Function.getReturnType();
  return Method->isConst() && !Method->getParent()->isLambda() &&
         Result->isUnsignedIntegerType() &&
         Function.getNumParams() == (Result->isBooleanType() ? 2 : 1);
}

uint16_t declaredRoles(const Body &B, StringRef Path) {
  if (!B.function())
    return 0;
  if (B.lambda() && (declaredRoles(*B.enclosing(), Path) & IsCold) != 0)
    return IsCold;
  const FunctionDecl &Function = *B.function();
  const bool IsMarkedHot = isAnnotated(Function, "logtidy.hot");
  if (!IsMarkedHot && (isAnnotated(Function, "logtidy.cold") ||
                       isTestFile(Path) || isTestCase(nameOf(&Function))))
    return IsCold;

  const Words Name(nameOf(&Function));
  const std::pair<bool, Role> Tests[] = {
      {IsMarkedHot, IsEntryPoint},
      {Function.hasAttr<CUDAGlobalAttr>(), IsKernel},
      {isa<CXXConstructorDecl>(Function) ||
           (names().SetUp.occursIn(Name) &&
            !names().Handler.contains(Name.front())),
       IsSetUp},
      {Function.isMain(), IsMain},
      {names().Predicate.occursIn(Name), IsPredicate},
      {names().Printer.occursIn(Name), IsPrinter}};
  uint16_t Roles = 0;
  for (const auto &[Holds, Bit] : Tests)
    if (Holds)
      Roles |= Bit;
  return Roles;
}

} // namespace clang::tidy::logtidy
