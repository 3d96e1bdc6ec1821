//===--- Callees.h - What a call can run ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FACTS_CALLEES_H
#define LOGTIDY_FACTS_CALLEES_H

#include "ast/Identifiers.h"
#include "facts/guards/Guards.h"

namespace clang::tidy::logtidy {

/// A call of user code, whether it is written as one or made by a library on
/// the user's behalf.
struct Invocation {
  const Expr *At;
  std::string Target;
  CallKind Kind = CallKind::Direct;
  const Expr *Object = nullptr;
  ArrayRef<const Expr *> Arguments;
  /// The library supplies the arguments, so that nothing is known of them.
  bool ArgumentsAreUnknown = false;
  /// The pointer or the callable that an indirect call goes through.
  const Expr *Callable = nullptr;
};

/// Whether \p E is a function or a function object, or holds some.
bool isCallable(const Expr *E);

/// The parameter of its own function that \p S calls, or null.
const Expr *parameterCalledBy(const Stmt *S);

/// Whether a unit's summary will be linked with those of others.
enum class Linking : uint8_t { SingleUnit, WholeProgram };

/// Resolves calls, and traces callables to where they are stored. Functions in
/// system headers are modelled from their declarations alone.
class CalleeFinder {
public:
  CalleeFinder(const LogUnit &U, Identifiers &Ids, GuardFinder &Guards,
               Linking Linked)
      : U(U), Ids(Ids), Guards(Guards), Linked(Linked) {}

  /// The invocations that \p E, a call or a construction, makes.
  SmallVector<Invocation, 1> invocationsOf(const Body &B, const Expr *E);
  /// Adds the links from virtual methods to their overrides.
  void addOverrides(std::vector<Link> &Links);
  /// Adds the links that \p B makes by storing, passing or returning callables.
  void addStores(const Body &B, std::vector<Link> &Links);

  /// Whether no finding can depend on who calls \p Function: neither it nor its
  /// callees write, store anything that outlives them, or end the program.
  bool isInert(const FunctionDecl &Function);
  bool isLinked() const { return Linked == Linking::WholeProgram; }

  using Targets = SmallVector<std::string, 1>;
  /// The functions that \p E is, and the stores that it is read from.
  Targets targetsOf(const Body &B, const Expr *E);

private:
  /// Adds the calls in code that \p E runs and no body holds: its default
  /// arguments, and the initialisers that \p Constructor does not write out.
  void addImplicitCalls(const Body &B, const Expr *E,
                        const CXXConstructorDecl *Constructor,
                        SmallVectorImpl<Invocation> &Out);
  /// Adds the calls in \p Pending, as made by \p E.
  void addCallsIn(const Body &B, const Expr *E,
                  SmallVector<const Stmt *> Pending,
                  SmallVectorImpl<Invocation> &Out);
  void collectTargets(const Body &B, const Expr *E, Targets &Out,
                      unsigned Depth = 0);
  /// Adds the callable that a library's \p Callee runs, at once or on a thread.
  /// \p Made is what that constructs, or null.
  void addStartedCalls(const Body &B, const Expr *E, const FunctionDecl &Callee,
                       QualType Made, ArrayRef<const Expr *> Arguments,
                       SmallVectorImpl<Invocation> &Out);
  void addLibraryCalls(const Body &B, const Expr *E, const FunctionDecl &Callee,
                       ArrayRef<const Expr *> Arguments,
                       SmallVectorImpl<Invocation> &Out);
  void addCallbacks(const Body &B, const CallExpr &Call,
                    const FunctionDecl &Callee,
                    SmallVectorImpl<Invocation> &Out);
  bool callsParameter(const Body &Callee, unsigned Index);

  const LogUnit &U;
  Identifiers &Ids;
  GuardFinder &Guards;
  Linking Linked;
  llvm::DenseMap<const Body *, bool> Inert;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FACTS_CALLEES_H
