//===--- Accesses.h - What each mention of a variable does ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_PATHS_ACCESSES_H
#define LOGTIDY_PATHS_ACCESSES_H

#include "sites/LogUnit.h"

namespace clang::tidy::logtidy {

/// The members that lead from a variable to a part of it.
using FieldPath = SmallVector<const FieldDecl *, 1>;

/// One mention of a variable, followed up to the operation that it serves.
struct Access {
  enum Kind : uint8_t {
    /// Neither the value nor the storage is used.
    Mention,
    Read,
    Assign,
    /// `++`, `+=` and their kin.
    Update,
    /// A call gets the address or a reference, and may store through it.
    Lend,
    /// A non-const method is called.
    Mutate,
    /// The address or a reference is kept, so that any later code may store.
    Escape
  };

  Kind Is = Escape;
  const VarDecl *Var = nullptr;
  const DeclRefExpr *Reference = nullptr;
  /// The part that is accessed, as an expression and as a path.
  const Expr *Part = nullptr;
  FieldPath Path;
  /// Only some elements or bytes of that part are accessed.
  bool IsPartial = false;
  /// The operation. For a read or an escape, the reference itself.
  const Expr *At = nullptr;
  /// What Assign stores.
  const Expr *Value = nullptr;
  /// Which of the call's arguments Lend is.
  unsigned Argument = 0;

  bool mayChange() const { return Is >= Assign; }
  bool overlaps(const FieldPath &Other) const;
};

/// The accesses in one body, in source order.
class Accesses {
public:
  Accesses(const LogUnit &U, const Body &B);

  ArrayRef<const Access *> of(const VarDecl *Var) const;
  ArrayRef<const Access *> changes(const VarDecl *Var) const;
  ArrayRef<const Access *> changes(const VarDecl *Var,
                                   const Stmt *Within) const;
  /// Those whose operation is \p S.
  ArrayRef<const Access *> at(const Stmt *S) const;
  const Access *find(const DeclRefExpr *Reference) const {
    return ByReference.lookup(Reference);
  }
  bool escapes(const VarDecl *Var) const { return Escaping.contains(Var); }

  /// What is done to the pointee of the pointer that \p Reference names.
  Access through(const DeclRefExpr *Reference) const;
  /// The log that \p S is part of, or null.
  const LogSite *siteOf(const Stmt *S) const;

private:
  using List = SmallVector<const Access *, 2>;

  Access follow(Access A, const Expr *From, bool IsAddress) const;
  Access passedTo(Access A, const CallExpr &Call, const Expr *Argument,
                  bool IsAddress) const;
  bool onlyReads(const LambdaExpr &Lambda, const VarDecl *Var) const;

  const LogUnit &U;
  const Body &B;
  std::deque<Access> All;
  llvm::DenseMap<const VarDecl *, List> ByVariable;
  llvm::DenseMap<const VarDecl *, List> Changes;
  llvm::DenseMap<const Stmt *, List> ByOperation;
  llvm::DenseMap<const DeclRefExpr *, const Access *> ByReference;
  llvm::DenseSet<const VarDecl *> Escaping;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_PATHS_ACCESSES_H
