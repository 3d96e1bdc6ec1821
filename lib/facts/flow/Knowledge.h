//===--- Knowledge.h - What is known along one path -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FACTS_FLOW_KNOWLEDGE_H
#define LOGTIDY_FACTS_FLOW_KNOWLEDGE_H

#include "ast/Conditions.h"
#include "summary/Summary.h"
#include "llvm/ADT/Hashing.h"

namespace clang::tidy::logtidy {

/// A number, or "some failure": a status that is known to be an error, though
/// not which.
struct KnownValue {
  int64_t Number = 0;
  bool IsFailure = false;
  /// It is a status object that says all is well, and so no null or empty one.
  bool IsSuccess = false;

  static KnownValue failure() { return {-1, true}; }
  bool operator==(const KnownValue &Other) const {
    return Number == Other.Number && IsFailure == Other.IsFailure;
  }
};

/// The values of a few variables, members and calls. A member stands for that
/// member of every object.
class Knowledge {
public:
  /// \p Key is a declaration or a call. What does not fit is forgotten.
  void set(const void *Key, std::optional<KnownValue> Value);
  bool has(const void *Key) const;
  bool holdsFailure() const;
  bool empty() const { return Values.empty() && !Failed; }
  /// Notes an assignment to \p Target.
  void store(const Expr *Target, std::optional<KnownValue> Value);
  /// Learns what it can from the fact that \p T holds.
  void assume(const Test &T, const ASTContext &Context);

  std::optional<KnownValue> valueOf(const Expr *E,
                                    const ASTContext &Context) const;
  std::optional<bool> truthOf(const Expr *E, const ASTContext &Context) const;
  llvm::hash_code hash() const;

  /// A failure has been stored in an out-parameter or a member, so that every
  /// status that is not otherwise known reads as one.
  bool Failed = false;

private:
  std::optional<KnownValue> evaluate(const Expr *E, const ASTContext &Context,
                                     unsigned Depth) const;
  std::optional<bool> evaluateTruth(const Expr *E, const ASTContext &Context,
                                    unsigned Depth) const;
  std::optional<KnownValue> evaluateCall(const CallExpr &Call,
                                         const ASTContext &Context,
                                         unsigned Depth) const;

  std::optional<KnownValue> evaluateObject(const CXXConstructExpr &Construct,
                                           const ASTContext &Context,
                                           unsigned Depth) const;

  SmallVector<std::pair<const void *, KnownValue>, 4> Values;
};

/// Whether the name of \p D, or of its type, says that it carries success or
/// failure.
bool isStatus(const NamedDecl &D);

/// Whether \p Type is a framework's class for a tensor.
bool isTensor(QualType Type);

/// The types of the elements of a tuple, a list or an optional; else none.
ArrayRef<TemplateArgument> elementsOf(QualType Type);
/// The value that \p D, a status, has after a failure.
KnownValue failingValueOf(const ValueDecl &D);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FACTS_FLOW_KNOWLEDGE_H
