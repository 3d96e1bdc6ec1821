//===--- Flags.h - State that holds a statement back ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FACTS_GUARDS_FLAGS_H
#define LOGTIDY_FACTS_GUARDS_FLAGS_H

#include "ast/Conditions.h"
#include "sites/LogUnit.h"
#include "llvm/ADT/DenseSet.h"

namespace clang::tidy::logtidy {

/// A variable or member that a condition tests, and that is meant to make it
/// false later on: a flag, a counter, a seen-set or an option that is cleared.
struct Flag {
  enum Condition : uint8_t {
    Works,
    /// Nothing ever changes it.
    NeverSet,
    /// It is a local that starts afresh each time that it is tested.
    ResetEachPass,
    /// A constant decides the condition that it is part of.
    Overruled
  };

  const ValueDecl *Variable = nullptr;
  Condition Is = Works;
  /// It is a plain true-or-false flag, which lets one pass through.
  bool IsOneShot = false;
  /// If set, it is changed only in this branch, which lies behind its test.
  const Scope *OnlyIn = nullptr;
  /// The test passes while it is zero, as `!Warned` does and `First` does not.
  bool PassesAtZero = false;
};

class FlagFinder {
public:
  explicit FlagFinder(const LogUnit &U) : U(U) {}

  /// The flag that \p T, a test in the condition of \p Within, reads.
  std::optional<Flag> find(const Body &B, const Scope &Within, const Test &T);

private:
  std::optional<Flag> judge(const Body &B, const Scope &Within, const Test &T,
                            const Expr *Read);
  bool isNeverSet(const ValueDecl &Variable);

  const LogUnit &U;
  /// The variables and members that the unit uses other than by reading them.
  std::optional<llvm::DenseSet<const Decl *>> Touched;
};

/// The store that gives \p Read a new value on each pass before it is read, if
/// there is one.
const Write *refreshingStore(const Body &B, const Expr *Read);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FACTS_GUARDS_FLAGS_H
