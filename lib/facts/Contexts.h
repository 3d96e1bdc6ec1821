//===--- Contexts.h - The loops and tests around a statement ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FACTS_CONTEXTS_H
#define LOGTIDY_FACTS_CONTEXTS_H

#include "ast/Locations.h"
#include "facts/Values.h"

namespace clang::tidy::logtidy {

/// Describes where the logs and the calls of one body stand in it.
class ContextReader {
public:
  ContextReader(const LogUnit &U, ValueReader &Values, const Locator &Places,
                const Body &B)
      : U(U), Values(Values), Places(Places), B(B) {}

  /// \p Loop is the one that runs \p S again, if any.
  void describe(Context &Out, const Stmt *S, const Scope *Loop);
  /// What the conditions around \p S test, without the exits before it.
  Dependence enclosing(const Stmt *S, const Scope *Loop) {
    return conditionsOf(B.scope(S), Loop, /*WithExits=*/false);
  }
  /// Adds all that decides whether \p Site prints to \p Out.
  void addTests(SiteSummary &Out, const LogSite &Site, const Scope *Loop);
  /// Adds \p E to \p Parts, unless it is constant or they are enough. Returns
  /// what it depends on.
  Dependence addValue(std::vector<ValueSummary> &Parts, const Expr *E,
                      const Scope *Loop, bool IsAddress = false);

private:
  Dependence conditionsOf(const Scope *Within, const Scope *Loop,
                          bool WithExits);
  ArrayRef<const Stmt *> jumps();

  const LogUnit &U;
  ValueReader &Values;
  const Locator &Places;
  const Body &B;
  llvm::DenseMap<std::tuple<const Scope *, const Scope *, unsigned>, Dependence>
      Conditions;
  llvm::DenseMap<const Scope *, LoopKind> LoopKinds;
  std::optional<std::vector<const Stmt *>> Jumps;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FACTS_CONTEXTS_H
