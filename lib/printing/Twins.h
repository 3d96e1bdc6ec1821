//===--- Twins.h - A project's own functions that log once ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_PRINTING_TWINS_H
#define LOGTIDY_PRINTING_TWINS_H

#include "ast/Unit.h"

namespace clang::tidy::logtidy {

/// `debug` for `debug_once` and `debugOnce`; "" for any other function.
StringRef plainNameOfTwin(const FunctionDecl &Twin);

/// Whether all that \p Twin does is to remember its text in a set, and to pass
/// a new one on to its plain form:
///   if (Seen.insert(Text).second) debug(Text);
/// It may be a template that has no instantiation yet.
bool printsEachTextOnce(const Unit &U, const FunctionDecl &Twin);

/// Whether \p S takes a lock.
bool takesLock(const Stmt *S);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_PRINTING_TWINS_H
