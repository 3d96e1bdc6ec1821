//===--- Meanings.cpp - What names and types say --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "facts/Meanings.h"
#include "ast/Expressions.h"
#include "facts/flow/Knowledge.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/TemplateBase.h"

namespace clang::tidy::logtidy {

bool isNumber(QualType Type) {
  Type = Type.getNonReferenceType();
  return Type->isArithmeticType() || Type->isEnumeralType();
}

bool isFewNumbers(QualType Type) {
  const ArrayRef<TemplateArgument> Elements =
      elementsOf(Type.getNonReferenceType());
  return !Elements.empty() && classNameOf(Type) != "vector" &&
         llvm::all_of(Elements, [](const TemplateArgument &Element) {
           return isNumber(Element.getAsType());
         });
}

Meaning readMeaning(const ValueDecl &D) {
  const Words Name(nameOf(&D));
  const NameVocabulary &Names = names();
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  const QualType Type = (Function ? Function->getReturnType() : D.getType())
                            .getNonReferenceType();
  const bool IsCallable =
      Type->isFunctionPointerType() || classNameOf(Type) == "function";
  if (Names.Moving.contains(Name.back()) && !IsCallable)
    return Meaning::Moving;
  // `type_name` and `device_id` take as few values as what they name.
  const bool IsPlain = Type->isIntegralOrEnumerationType() || isText(Type) ||
                       Type->isConstantArrayType() || isFewNumbers(Type);
  const bool IsSymbol =
      Name.size() == 1 && Names.ShapeSymbol.contains(Name.front());
  if (IsPlain ? IsSymbol || Names.Shape.occursIn(Name)
              : IsSymbol && Names.Shape.occursIn(Name))
    return Meaning::Shape;
  if (Names.Identity.contains(Name.back()))
    return Meaning::Identity;
  if (Names.Settings.contains(Name.back()) ||
      Names.Settings.contains(Words(classNameOf(Type)).back()))
    return Meaning::Settings;
  return Type->isEnumeralType() && !Names.Status.occursIn(classNameOf(Type))
             ? Meaning::Shape
             : Meaning::Neutral;
}

bool holdsShapeOrSettings(const ValueDecl &D) {
  const Meaning Means = readMeaning(D);
  return Means == Meaning::Shape || Means == Meaning::Settings;
}

bool refersToOwnClass(QualType Type) {
  const RecordDecl *Class = Type->isPointerType() || Type->isReferenceType()
                                ? Type->getPointeeType()->getAsRecordDecl()
                                : nullptr;
  return Class && !isInSystemHeader(*Class);
}

bool isPlainScalar(const ValueDecl &D) {
  const Meaning Means = readMeaning(D);
  return (isNumber(D.getType()) || isFewNumbers(D.getType())) &&
         Means != Meaning::Moving && Means != Meaning::Identity &&
         !names().Pass.contains(Words(nameOf(&D)).back());
}

} // namespace clang::tidy::logtidy
