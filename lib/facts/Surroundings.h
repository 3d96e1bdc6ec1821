//===--- Surroundings.h - What the branch of a log does ---------*- C++ -*-===//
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

/// Whether a poll prints \p Site: its branch is for `EAGAIN` or the like, or it
/// sleeps for less than a second, and the loop of \p Next goes round again.
bool isInPoll(const Unit &U, const Body &B, const LogSite &Site,
              const Outcome &Next);

/// Whether \p Site is within a check macro, or its branch is for a parameter
/// that is null.
bool isPrecondition(const Unit &U, const Body &B, const LogSite &Site);

/// Whether the statement after \p Site reads standard input.
bool isPrompt(const Body &B, const LogSite &Site);

/// Whether \p S is behind a test of a local that only ever holds a constant,
/// and so always fails.
bool failsConstantTest(const Body &B, const Stmt *S);

/// Whether the tests before \p S leave no enumerator for it:
///   if (Mode == A) ... else if (Mode == B) ... else S
bool followsEveryEnumerator(const Body &B, const Stmt *S);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FACTS_SURROUNDINGS_H
