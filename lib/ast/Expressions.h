//===--- Expressions.h - Reading single expressions -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_AST_EXPRESSIONS_H
#define LOGTIDY_AST_EXPRESSIONS_H

#include "clang/AST/ExprCXX.h"
#include <optional>
#include <string>

namespace clang::tidy::logtidy {

/// The variable or member that an expression names.
struct Place {
  /// `c` in `a.b->c[i]`. Null if the expression names nothing.
  const ValueDecl *Leaf = nullptr;
  /// `a` in `a.b->c[i]`. Null for a member of `this` or of a call's result.
  const VarDecl *Root = nullptr;
  /// An element or the pointee of the leaf is meant, not the leaf itself.
  bool Element = false;
  /// The way from the root leads through a pointer or a reference.
  bool Indirect = false;

  /// Whether the storage ends with the call of the function.
  bool isLocal() const { return Root && Root->hasLocalStorage() && !Indirect; }
};

Place placeOf(const Expr *E);

/// Strips parentheses, implicit conversions, temporaries and copies.
const Expr *stripped(const Expr *E);

/// The plain name of \p D, or "" for an operator, a constructor or null.
StringRef nameOf(const Decl *D);
/// The name with its namespaces and classes, but for inline namespaces.
std::string qualifiedNameOf(const NamedDecl &D);
/// The plain name of \p D as a diagnostic gives it.
std::string quoted(const Decl *D);
/// The installed headers of a framework count too, however they are included.
bool isInSystemHeader(SourceLocation Loc, const SourceManager &SM);
bool isInSystemHeader(const Decl &D);
/// Whether \p Function is a library's, and is named for output.
bool isLibraryWriter(const FunctionDecl *Function);
/// The arguments that match the callee's parameters, without the object.
ArrayRef<const Expr *> argumentsOf(const CallExpr &Call);
ArrayRef<const Expr *> argumentsOf(const CXXConstructExpr &Construct);
/// The object that a method or a member operator is called on, or null.
const Expr *objectOf(const CallExpr &Call);

/// Visits \p S and all within it, each node before its children. It is for
/// code that has no Body, and uses no recursion.
void forEachNode(const Stmt *S, llvm::function_ref<void(const Stmt *)> Visit);

/// The variable, member or enumerator that \p E is, or null.
const ValueDecl *referencedDecl(const Expr *E);
/// The value of an integer, boolean or null pointer constant.
std::optional<int64_t> constantOf(const Expr *E, const ASTContext &Context);
/// Whether \p Type is a character pointer or array, or a standard string.
bool isText(QualType Type);
/// Whether \p Type is a library's contiguous range of integers, as the
/// `sizes()` of a tensor is.
bool isIntegerRange(QualType Type);
/// The name of a class, or of the class that a pointer or reference leads to.
StringRef classNameOf(QualType Type);
/// The built-in CUDA variable that \p E is a component of, if any: `threadIdx`
/// for `threadIdx.x`.
StringRef cudaVariableIn(const Expr *E);
/// Whether \p S mentions `errno`.
bool readsErrno(const Stmt *S);
/// A lambda's call operator or, if it is generic, the instantiations of it.
SmallVector<const FunctionDecl *, 1> callOperatorsOf(const LambdaExpr &Lambda);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_AST_EXPRESSIONS_H
