//===--- Unit.h - The user's code in a translation unit ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_AST_UNIT_H
#define LOGTIDY_AST_UNIT_H

#include "ast/Body.h"
#include "llvm/ADT/DenseSet.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace clang::tidy::logtidy {

/// The bodies that a translation unit defines outside system headers.
/// Templates are seen through their instantiations.
class Unit {
public:
  Unit(ASTContext &Context, Preprocessor &PP);

  ASTContext &context() const { return Context; }
  const SourceManager &sources() const { return Context.getSourceManager(); }
  const LangOptions &language() const { return Context.getLangOpts(); }
  Preprocessor &preprocessor() const { return PP; }

  /// The declarations at file scope. It may lack those of system headers.
  ArrayRef<const Decl *> topLevel() const { return TopLevel; }
  const std::deque<Body> &bodies() const { return Bodies; }
  /// Null if the definition is out of sight or in a system header.
  const Body *bodyOf(const FunctionDecl *Function) const;
  /// The virtual methods that the user's classes declare.
  ArrayRef<const CXXMethodDecl *> virtualMethods() const {
    return VirtualMethods;
  }

  /// The code that runs outside any body: default arguments, and the
  /// initialisers of members and of numbers.
  ArrayRef<const Expr *> initializers() const { return Initializers; }

  /// The source text of \p Range, or "" if it is not in one piece.
  StringRef text(CharSourceRange Range) const;
  StringRef text(const Stmt *S) const;

private:
  void collect(const Decl *D);
  void add(const Decl &Owner, const Body *Enclosing = nullptr,
           const LambdaExpr *Lambda = nullptr);
  void collectWithin(const Body &B);

  ASTContext &Context;
  Preprocessor &PP;
  std::vector<const Decl *> TopLevel;
  std::deque<Body> Bodies;
  llvm::DenseMap<const Decl *, const Body *> ByOwner;
  std::vector<const CXXMethodDecl *> VirtualMethods;
  std::vector<const Expr *> Initializers;
  llvm::DenseSet<const Decl *> Seen;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_AST_UNIT_H
