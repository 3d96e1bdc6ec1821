//===--- Surroundings.h - What stands beside a log --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FACTS_SURROUNDINGS_H
#define LOGTIDY_FACTS_SURROUNDINGS_H

#include "facts/flow/Flow.h"

namespace clang::tidy::logtidy {

/// The statements of the short branch that \p Site stands in, if it does.
ArrayRef<const Stmt *> statementsBeside(const Body &B, const LogSite &Site);

/// The function that \p S, a statement, does nothing but call.
const FunctionDecl *calledBy(const Stmt *S);

/// Whether \p S, a statement, adds one to an integer.
bool increments(const Stmt *S);

/// What the loop of \p Next, which repeats \p Site, is for.
LoopKind kindOfLoop(const LogUnit &U, const Body &B, const LogSite &Site,
                    const Outcome &Next);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FACTS_SURROUNDINGS_H
