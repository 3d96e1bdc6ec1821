//===--- Unit.h - The user's code in a translation unit ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_AST_UNIT_H
#define LOGTIDY_AST_UNIT_H

#include "ast/Body.h"
#include "ast/Compilers.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Sequence.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace clang::tidy::logtidy {

/// The bodies that a translation unit defines outside system headers.
/// Templates are seen through their instantiations.
class Unit {
  /// The range stays valid when more are added.
  auto firstBodies(size_t Count) const {
    return llvm::map_range(
        llvm::seq(Count),
        [this](size_t Index) -> const Body & { return Bodies[Index]; });
  }

public:
  Unit(ASTContext &Context, Preprocessor &PP);

  ASTContext &context() const { return Context; }
  const SourceManager &sources() const { return Context.getSourceManager(); }
  const LangOptions &language() const { return Context.getLangOpts(); }
  Preprocessor &preprocessor() const { return PP; }
  CompilerChoices &compilerChoices() const { return Choices; }

  /// An editor would load all the code of the headers on every edit. So there
  /// these are the bodies of the open file, of the headers that declare what it
  /// defines, and of all that those use.
  auto bodies() const { return firstBodies(UsedCount); }
  /// Every body, for a question such as "does anything set this?".
  auto allBodies() const {
    complete();
    return firstBodies(Bodies.size());
  }
  /// Null if the definition is out of sight or in a system header.
  const Body *bodyOf(const FunctionDecl *Function) const;
  /// The virtual methods that the user's classes declare.
  std::vector<const CXXMethodDecl *> virtualMethods() const {
    return VirtualMethods;
  }

  /// The code that runs outside any body: default arguments, and the
  /// initialisers of members and of numbers, unless they hold a lambda.
  ArrayRef<const Expr *> initializers() const {
    complete();
    return Initializers;
  }

  struct Argument {
    const Body *Caller;
    const Expr *Value;
  };
  /// What the direct calls in every body pass for \p Parameter.
  SmallVector<Argument> argumentsFor(const ParmVarDecl &Parameter) const;

  /// The source text of \p Range, or "" if it is not in one piece.
  StringRef text(CharSourceRange Range) const;
  StringRef text(const Stmt *S) const;

private:
  void complete() const;
  void collect(const Decl *D) const;
  void collectHeadersOf(const Decl &Defined, llvm::DenseSet<FileID> &Read);
  void collectUsedBy(const Stmt *S) const;
  void add(const Decl &Owner, const Body *Enclosing = nullptr,
           const LambdaExpr *Lambda = nullptr) const;
  void addInitializer(const ValueDecl &Owner, const Expr *Init) const;
  void collectWithinNewBodies() const;

  ASTContext &Context;
  Preprocessor &PP;
  mutable CompilerChoices Choices{PP};
  size_t UsedCount = 0;
  // In an editor, complete() adds to what follows.
  mutable bool IsComplete = false;
  mutable std::deque<Body> Bodies;
  /// How many of them have been searched for lambdas and local classes.
  mutable size_t Searched = 0;
  mutable llvm::DenseMap<const Decl *, const Body *> ByOwner;
  mutable std::vector<const CXXMethodDecl *> VirtualMethods;
  mutable std::vector<const Expr *> Initializers;
  mutable llvm::DenseSet<const Decl *> Seen;
  /// The calls of each function, gathered on first use.
  mutable std::optional<llvm::DenseMap<
      const Decl *, SmallVector<std::pair<const Body *, const CallExpr *>, 1>>>
      Calls;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_AST_UNIT_H
