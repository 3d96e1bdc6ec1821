//===--- Terms.h - Symbolic values ------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_PATHS_TERMS_H
#define LOGTIDY_PATHS_TERMS_H

#include "paths/IntegerSet.h"
#include "clang/AST/OperationKinds.h"
#include "clang/Basic/LLVM.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/FoldingSet.h"
#include "llvm/ADT/StringMap.h"
#include <deque>
#include <optional>

namespace clang::tidy::logtidy {

/// The value of an expression, as an integer. Equal terms are one object.
struct Term : llvm::FoldingSetNode {
  enum Kind : uint8_t {
    Constant,
    /// Integer arithmetic, or a comparison.
    Binary,
    /// `?:`, and so `&&` and `||` too.
    Choice,

    // The rest are unknowns: only a test says anything about their values.

    /// The symbol is the declaration, or null for `this`.
    Variable,
    /// The symbol is the field.
    Member,
    Element,
    Address,
    /// How many elements a container holds.
    Length,
    /// The same callee, which is the symbol, gives the same result for the same
    /// operands.
    Call,
    /// Arithmetic that is not modelled. The number tells which.
    Inexact,
    /// The latest result of the expression that is the symbol.
    Evaluation
  };

  Kind Is = Constant;
  /// The value of a constant, or an opcode.
  int64_t Number = 0;
  const void *Symbol = nullptr;
  SmallVector<const Term *, 2> Operands;
  /// The values that its type allows.
  IntegerSet Domain;
  /// Orders terms the same way on every run.
  unsigned Serial = 0;
  /// The number of nodes, counted as a tree.
  unsigned Size = 1;

  bool isUnknown() const { return Is >= Variable; }
  BinaryOperatorKind opcode() const {
    return static_cast<BinaryOperatorKind>(Number);
  }
  bool mentions(const Term *Part) const;
  // NOLINTNEXTLINE(readability-identifier-naming): FoldingSet's name for it.
  void Profile(llvm::FoldingSetNodeID &ID) const;
};

/// Makes and owns terms.
class TermPool {
public:
  /// Larger magnitudes count as this one, so that sums cannot overflow.
  static constexpr int64_t Largest = int64_t{1} << 48;
  /// A larger term is not worth reasoning about.
  static constexpr unsigned MaxSize = 96;

  const Term *constant(int64_t Value);
  /// A constant that stands for a string or a list, and equals no other.
  const Term *sequence(StringRef Identity, size_t Length);
  const Term *binary(BinaryOperatorKind Opcode, const Term *Left,
                     const Term *Right);
  const Term *isTrue(const Term *T) { return binary(BO_NE, T, constant(0)); }
  const Term *isFalse(const Term *T) { return binary(BO_EQ, T, constant(0)); }
  const Term *choice(const Term *Condition, const Term *Then, const Term *Else);
  const Term *length(const Term *Container);
  const Term *unknown(Term::Kind Is, const void *Symbol,
                      ArrayRef<const Term *> Operands, IntegerSet Domain,
                      int64_t Number = 0);

  /// \p T with \p To in place of \p From.
  const Term *replace(const Term *T, const Term *From, const Term *To);

  /// A term as `Sign * Core + Offset`. Terms that differ only in sign and
  /// offset, such as `i + 1 - n` and `n - i`, have the same core.
  struct Affine {
    const Term *Core;
    bool Negated;
    int64_t Offset;
  };
  Affine affine(const Term *T);

private:
  const Term *intern(Term New);

  std::deque<Term> Terms;
  llvm::FoldingSet<Term> Index;
  llvm::StringMap<const Term *> Sequences;
  llvm::DenseMap<const Term *, size_t> Lengths;
  llvm::DenseMap<const Term *, Affine> AffineForms;
};

/// Nothing if the result is undefined.
std::optional<int64_t> applyOperator(BinaryOperatorKind Opcode, int64_t Left,
                                     int64_t Right);
/// The values of `a - b` for which the comparison holds; nothing if \p Opcode
/// is not one.
std::optional<IntegerSet> differencesFor(BinaryOperatorKind Opcode);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_PATHS_TERMS_H
