//===--- TermReader.h - Reads expressions as terms --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_PATHS_TERMREADER_H
#define LOGTIDY_PATHS_TERMREADER_H

#include "ast/Body.h"
#include "paths/Terms.h"

namespace clang::tidy::logtidy {

/// Whether \p Type is a pointer, a smart pointer or an optional.
bool isNullable(QualType Type);
/// Whether \p Type is a class of the standard library or another system one.
bool isLibraryClass(QualType Type);

/// Gives the value that each expression of a body has just after it ran.
///
/// Where it must guess, it takes two things to be equal: a member, a global or
/// a getter is assumed to keep its value from one test to the next. That rules
/// paths out, and so errs towards silence.
class TermReader {
public:
  TermReader(TermPool &Pool, const Body &B) : Pool(Pool), B(B) {}

  const Term *read(const Expr *E);
  const Term *variable(const ValueDecl *D);
  const Term *self();
  /// The value that an object of type \p Target gets from \p Value.
  const Term *stored(QualType Target, const Expr *Value);
  /// A value of \p E that is related to no other.
  const Term *evaluation(const Expr *E);

private:
  const Term *translate(const Expr *E);
  const Term *readConstant(const Expr *E);
  const Term *readCast(const CastExpr &Cast);
  const Term *readUnary(const UnaryOperator &Unary);
  const Term *readBinary(const BinaryOperator &Binary);
  const Term *readConstruction(const CXXConstructExpr &Construct);
  const Term *readOperatorCall(const CXXOperatorCallExpr &Call);
  const Term *readLibraryCall(const CallExpr &Call);
  const Term *readCall(const CallExpr &Call);
  const Term *element(const Term *Base, const Term *Index, QualType Type);
  const Term *nonNull(const Expr *E);
  bool givesFreshResults(const CallExpr &Call) const;
  IntegerSet domainOf(QualType Type);

  TermPool &Pool;
  const Body &B;
  llvm::DenseMap<const Expr *, const Term *> Known;
  llvm::DenseMap<const EnumDecl *, IntegerSet> Enumerators;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_PATHS_TERMREADER_H
