//===--- Position.h - Where a guard can stand -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FIXES_POSITION_H
#define LOGTIDY_FIXES_POSITION_H

#include "facts/Message.h"

namespace clang::tidy::logtidy {

/// The text of \p L, without its last semicolon.
inline CharSourceRange rangeOf(const Line &L) {
  return CharSourceRange::getCharRange(L.Sites.front().Range.getBegin(),
                                       L.Sites.back().Range.getEnd());
}

/// Why no guard can stand where \p L is, whatever it prints; "" if one can.
std::string obstacleToGuard(const LogUnit &U, const Line &L);

/// Whether the block that holds \p S lets a further statement stand beside it.
bool standsInBlock(const Body &B, const Stmt *S);

/// Whether \p Inner is in the macro of \p Outer, behind no test of that
/// macro's, such as one for a null logger.
bool isAlwaysReached(const Body &B, const LogSite &Inner, const LogSite &Outer);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FIXES_POSITION_H
