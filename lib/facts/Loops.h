//===--- Loops.h - What a loop goes over ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FACTS_LOOPS_H
#define LOGTIDY_FACTS_LOOPS_H

#include "ast/Unit.h"
#include "summary/Summary.h"

namespace clang::tidy::logtidy {

LoopKind kindOfLoop(const Body &B, const Scope &Loop);

/// Whether \p Loop goes on until a call succeeds: `while (!isReady())`.
bool waitsForCall(const Body &B, const Scope &Loop);

/// Whether \p Call, in \p Loop, runs one layer or one node of a graph after
/// another, as `Nodes[I]->run()` and `Layer.forward(State)` do.
bool runsEachNode(const Body &B, const Scope &Loop, const CallExpr &Call);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FACTS_LOOPS_H
