//===--- ValueFaults.h - Logged values that may not be real -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CHECKS_OUT_OF_SCOPE_VALUEFAULTS_H
#define LOGTIDY_CHECKS_OUT_OF_SCOPE_VALUEFAULTS_H

#include "paths/PathSearch.h"
#include "policy/ScopeRules.h"
#include "llvm/ADT/StringMap.h"

namespace clang::tidy::logtidy {

/// A logged variable, and a path that reaches the log without its real value.
struct ValueFault {
  Lack Is;
  /// The variable or member, as the log names it.
  const Expr *Use;
  /// The local that it is, or is a member of; null for any other.
  const VarDecl *Var = nullptr;
  Witness Path;
  /// The first few operations that give it a real value.
  SmallVector<const Expr *, 2> Definitions;
  /// The variable that hides it, or that it outlives.
  const ValueDecl *Other = nullptr;
  /// The test that comes too late.
  const Expr *LateTest = nullptr;
  /// The initialiser whose value it still holds.
  const Expr *Placeholder = nullptr;
  /// One of the definitions may leave it null or empty too.
  bool IsEmptiedAgain = false;
};

/// Whether \p Value is 0, -1, NaN or empty.
bool isPlaceholder(const Expr *Value, const ASTContext &Context);

/// The operand of \p S, if that is an overloaded `*` or `->`.
const Expr *dereferencedBy(const Stmt *S);

/// The container of which \p S reads the first, the last or a fixed element.
const Expr *containerReadBy(const Stmt *S, const ASTContext &Context);

/// Examines the values that the logs of one body print.
class ValueFaultFinder {
public:
  /// More definitions than this are not listed.
  static constexpr size_t MaxDefinitions = 32;

  ValueFaultFinder(const Body &B, PathSearch &Search)
      : B(B), Search(Search), Code(Search.graphOf(B)), Uses(Code.accesses()) {}

  /// At most one fault for each variable, in the order of the arguments.
  SmallVector<ValueFault, 1> examine(const LogSite &Site);

private:
  std::optional<ValueFault> examineRead(const Access &Read, bool IsWhole);
  std::optional<ValueFault> findUnassigned(const Access &Read);
  std::optional<ValueFault> findPlaceholder(const Access &Read, bool IsWhole);
  std::optional<ValueFault> findNull(const LogSite &Site, const Expr *Pointer);
  std::optional<ValueFault> findNoElement(const LogSite &Site,
                                          const Expr *Container);
  /// \p Holder has nothing to read where \p Measure is zero.
  std::optional<ValueFault> findEmptyRead(const LogSite &Site,
                                          const Expr *Holder,
                                          const Term *Measure, Lack Is);
  std::optional<ValueFault> findHiddenState(const Expr *Use);
  std::optional<ValueFault> findDangling(const Expr *View);

  ValueFault faultOf(Lack Is, const Access &Read, const Witness &Path) const;
  const ValueDecl *findShadow(const Access &Read);
  SmallVector<const ValueDecl *, 1> namesakesOf(const ValueDecl &Outer,
                                                const Expr *Use);
  const Term *endComparedWith(const Expr *Iterator);
  bool empties(const Step &S, const Term *Holder, const Term *Measure);
  bool mayFill(const Step &S, const Expr *Holder, const Term *Measure,
               bool IsLocal);
  bool isOnlyLogged(const VarDecl *Var);
  bool isTestedAround(const Access &Read);
  bool hasVisibleChanges(const VarDecl *Var);
  bool mayBeNull(const Term *Pointer);
  const Expr *testAfter(const LogSite &Site, const Expr *Named,
                        const Term *Pointer);
  bool hasEnded(const VarDecl *Local, const Expr *At) const;

  const Body &B;
  PathSearch &Search;
  StepGraph &Code;
  const Accesses &Uses;

  // What follows is worked out on first use.
  llvm::DenseMap<const VarDecl *, bool> OnlyLogged;
  llvm::DenseMap<const VarDecl *, bool> VisibleChanges;
  llvm::DenseMap<const VarDecl *, bool> ViewsLocal;
  std::optional<bool> HasJumps;
  std::optional<llvm::DenseSet<const Term *>> MaybeNull;
  std::optional<llvm::StringMap<SmallVector<const ValueDecl *, 1>>> Locals;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_CHECKS_OUT_OF_SCOPE_VALUEFAULTS_H
