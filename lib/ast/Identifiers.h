//===--- Identifiers.h - Names that hold across units -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_AST_IDENTIFIERS_H
#define LOGTIDY_AST_IDENTIFIERS_H

#include "clang/AST/Decl.h"
#include "llvm/ADT/DenseMap.h"
#include <string>

namespace clang::tidy::logtidy {

/// Gives declarations the identifiers by which summaries refer to them. Each is
/// a hash of the USR, which for a template can be kilobytes long.
class Identifiers {
public:
  std::string of(const Decl &D);
  /// Stands for whichever override a virtual call to \p Method runs.
  std::string ofOverrides(const FunctionDecl &Method) {
    return of(Method) + "v";
  }
  /// Stands for the object that \p Pointer, or a reference, leads to.
  std::string ofPointee(const Decl &Pointer) { return of(Pointer) + "o"; }
  /// Stands for what \p Function returns.
  std::string ofResult(const FunctionDecl &Function) {
    return of(Function) + "r";
  }
  /// Stands for the callables that are passed as one of its parameters.
  std::string ofParameter(const FunctionDecl &Function, unsigned Index) {
    return of(Function) + "p" + std::to_string(Index);
  }

private:
  llvm::DenseMap<const Decl *, std::string> Known;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_AST_IDENTIFIERS_H
