//===--- KnownCalls.cpp - Functions whose every call is in sight ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "facts/KnownCalls.h"
#include "ast/Conditions.h"

namespace clang::tidy::logtidy {

ArrayRef<const CallExpr *> KnownCalls::callsOf(const FunctionDecl &Function) {
  if (!Uses) {
    Uses.emplace();
    for (const Body &B : U.bodies()) {
      for (const Stmt *S : B.nodes()) {
        const auto *Name = dyn_cast<DeclRefExpr>(S);
        if (!Name || !isa<FunctionDecl>(Name->getDecl()))
          continue;
        const auto *Call = dyn_cast_or_null<CallExpr>(B.writtenParent(S));
        (*Uses)[Name->getDecl()->getCanonicalDecl()].push_back(
            Call && B.contains(Call->getCallee(), S) ? Call : nullptr);
      }
    }
  }
  const ArrayRef<const CallExpr *> All = (*Uses)[Function.getCanonicalDecl()];
  return llvm::is_contained(All, nullptr) ? ArrayRef<const CallExpr *>() : All;
}

/// Whether \p Condition reads parameters, still as they came, and nothing else.
static bool testsOnlyArguments(const Body &B, const Expr *Condition) {
  const auto IsUntouched = [&](const Expr *Read) {
    const auto *Parameter = dyn_cast<ParmVarDecl>(referencedDecl(Read));
    return Parameter && Parameter->getType()->isScalarType() &&
           llvm::all_of(B.writes(Parameter), [&](const Write &W) {
             return !B.loop(Condition) && B.precedes(Condition, W.At);
           });
  };
  const SmallVector<const Expr *, 4> Reads = valuesReadBy(B, Condition);
  return !Reads.empty() && llvm::all_of(Reads, IsUntouched);
}

bool KnownCalls::ruleOut(const Body &B, const Stmt *S) {
  const FunctionDecl *Function = B.function();
  const Scope *Within = B.scope(S);
  if (!Function || isa<CXXMethodDecl>(Function) ||
      Function->isExternallyVisible() || !Within ||
      Within->Is != Scope::Branch || !Within->Condition ||
      !testsOnlyArguments(B, Within->Condition))
    return false;
  const auto Fails = [&](const CallExpr *Call) {
    APValue Result;
    return !Call->containsErrors() &&
           Call->getNumArgs() == Function->getNumParams() &&
           Within->Condition->EvaluateWithSubstitution(
               Result, B.context(), Function, argumentsOf(*Call)) &&
           Result.isInt() && Result.getInt().getBoolValue() != Within->Holds;
  };
  const ArrayRef<const CallExpr *> Calls = callsOf(*Function);
  return !Calls.empty() && llvm::all_of(Calls, Fails);
}

} // namespace clang::tidy::logtidy
