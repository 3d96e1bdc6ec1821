//===--- Streams.h - Where a call may write ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_PRINTING_STREAMS_H
#define LOGTIDY_PRINTING_STREAMS_H

#include "sites/LogUnit.h"
#include "summary/Conduct.h"

namespace clang::tidy::logtidy {

/// Whichever the function's caller passes to it.
constexpr StreamSet GivenStream = 1U << StreamCount;

/// The standard streams that \p E may be. What a library opens is a file.
StreamSet streamsOf(const LogUnit &U, const Body &B, const Expr *E,
                    unsigned Depth = 0);

/// The streams that \p Call is given, also as a descriptor.
StreamSet streamsGivenTo(const LogUnit &U, const Body &B, const Expr &Call);

/// Whether \p Call, of a library's function that is given a stream, is seen to
/// write nothing or to end its line.
bool leavesLineAlone(const Body &B, const Expr &Call, StreamSet Given);

/// Whether \p Call, which is given no stream, is a library's that may begin a
/// line on a stream of its own choice.
bool mayOpenOwnStream(const CallExpr &Call);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_PRINTING_STREAMS_H
