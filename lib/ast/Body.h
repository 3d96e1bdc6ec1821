//===--- Body.h - The structure of one function body ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_AST_BODY_H
#define LOGTIDY_AST_BODY_H

#include "ast/Expressions.h"
#include "clang/AST/Decl.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"
#include <deque>
#include <vector>

namespace clang::tidy::logtidy {

/// One reason why a statement may run less or more often than its function.
/// Scopes form a tree; a statement lies in a scope and in all its ancestors.
struct Scope {
  enum Kind : uint8_t {
    /// An arm of `if`, `?:`, `&&` or `||`.
    Branch,
    /// What follows an `if` that jumps away, up to the end of the block.
    AfterExit,
    /// The body of a `switch`.
    Switch,
    Loop,
    Handler,
    /// The initialiser of a static or thread-local variable.
    StaticInitializer
  };

  Kind Is;
  /// The `if`, loop or other statement that opens the scope.
  const Stmt *Owner;
  /// What the scope covers; for AfterExit, the whole block.
  const Stmt *Region;
  /// What is tested, if anything, and the value that it has within the scope.
  const Expr *Condition;
  bool Holds;
  const Scope *Parent;
  /// The innermost loop, which may be this scope.
  const Scope *InnermostLoop;
};

struct Write {
  enum Kind : uint8_t {
    Initialize,
    Assign,
    /// `++`, `+=` and their kin.
    Count,
    /// A non-const method, or a call that is given the address.
    Mutate
  };

  Kind Is;
  Place Target;
  /// The value stored by Initialize and Assign. May be null.
  const Expr *Value;
  const Stmt *At;
};

/// How a call changes its object, if it does.
std::optional<Write::Kind> effectOnObject(const CallExpr &Call);

/// An index of a function's body, or of an initialiser outside one. It is built
/// in one pass without recursion, and answers in constant or logarithmic time.
/// A lambda has a Body of its own.
class Body {
public:
  Body(const Decl &Owner, const Body *Enclosing, const LambdaExpr *Lambda);
  Body(const Body &) = delete;
  Body &operator=(const Body &) = delete;

  const Decl &owner() const { return Owner; }
  /// Null for an initialiser.
  const FunctionDecl *function() const {
    return dyn_cast<FunctionDecl>(&Owner);
  }
  ASTContext &context() const { return Owner.getASTContext(); }
  /// For a lambda, the body that it is written in, and its expression there.
  const Body *enclosing() const { return Enclosing; }
  const LambdaExpr *lambda() const { return Lambda; }

  /// Every evaluated node, parents before children, in source order.
  ArrayRef<const Stmt *> nodes() const { return Order; }
  /// \p S and everything below it.
  ArrayRef<const Stmt *> nodes(const Stmt *S) const;
  bool has(const Stmt *S) const { return Nodes.contains(S); }
  const Stmt *parent(const Stmt *S) const { return Nodes.lookup(S).Parent; }
  /// The nearest ancestor that is not a parenthesis or an implicit node.
  const Stmt *writtenParent(const Stmt *S) const;
  /// The statement after \p S in its block, if it has one.
  const Stmt *next(const Stmt *S) const;
  const Scope *scope(const Stmt *S) const { return Nodes.lookup(S).Within; }
  const Scope *loop(const Stmt *S) const;
  bool contains(const Stmt *Outer, const Stmt *Inner) const;
  bool precedes(const Stmt *First, const Stmt *Second) const;

  /// Whether \p S is a whole statement, as opposed to part of an expression or
  /// the head of a loop.
  bool isStatement(const Stmt *S) const;
  /// Whether nothing uses the value of \p S.
  bool isDiscarded(const Stmt *S) const;

  /// The writes whose leaf is \p D, in source order.
  ArrayRef<Write> writes(const ValueDecl *D) const;
  ArrayRef<Write> writes(const ValueDecl *D, const Stmt *Within) const;
  const auto &allWrites() const { return Writes; }
  /// The statement that declares a local; null for a parameter or a capture.
  const Stmt *declaration(const VarDecl *Local) const {
    return Declarations.lookup(Local);
  }
  /// The initial value of a local that is never written again, or null.
  const Expr *onlyValue(const ValueDecl *Local) const;
  ArrayRef<const ReturnStmt *> returns() const { return Returns; }

private:
  struct Node {
    const Stmt *Parent = nullptr;
    const Scope *Within = nullptr;
    /// The subtree's half-open range in Order.
    unsigned Begin = 0;
    unsigned End = 0;
  };
  struct Pending {
    const Stmt *S;
    const Stmt *Parent;
    const Scope *Within;
  };

  void index(const Stmt *Root);
  void addChildren(const Stmt *S, const Scope *Within,
                   SmallVectorImpl<Pending> &Out);
  const Scope *scopeOfChild(const Stmt *S, const Stmt *Child,
                            const Scope *Within);
  const Scope *open(Scope::Kind Is, const Stmt *Opener, const Stmt *Region,
                    const Expr *Condition, bool Holds, const Scope *Parent);
  void recordWrites(const Stmt *S);
  void recordCallWrites(const CallExpr &Call);
  void record(Write::Kind Is, Place Target, const Expr *Value, const Stmt *At);

  const Decl &Owner;
  const Body *Enclosing;
  const LambdaExpr *Lambda;
  std::vector<const Stmt *> Order;
  llvm::DenseMap<const Stmt *, Node> Nodes;
  std::deque<Scope> Scopes;
  llvm::MapVector<const ValueDecl *, SmallVector<Write, 1>> Writes;
  llvm::DenseMap<const VarDecl *, const Stmt *> Declarations;
  SmallVector<const ReturnStmt *, 2> Returns;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_AST_BODY_H
