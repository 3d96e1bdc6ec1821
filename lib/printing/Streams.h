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

/// A stream that its function does not choose, such as a parameter or a member.
/// It is a file, unless some code lets a standard stream get there.
constexpr StreamSet OtherStream = 1U << 7U;

/// What some code does to the lines that are being printed.
struct LineEvent {
  StreamSet Opens = 0;
  StreamSet Closes = 0;
};

/// The stream that \p E is, or 0 for a file. One of several, or a global that
/// any unit may set, counts as the Logger, which may share any line.
StreamSet streamOf(const LogUnit &U, const Body &B, const Expr *E);

/// The streams that \p Call, a call or a construction, is given.
StreamSet streamsGivenTo(const LogUnit &U, const Body &B, const Expr &Call);

/// The standard stream that \p E, a file descriptor, is seen to be; or 0.
StreamSet streamOfDescriptor(const LogUnit &U, const Body &B, const Expr *E);

/// What \p Call prints, if it is one of a library's ways to write.
std::optional<LineEvent> eventOfWrite(const LogUnit &U, const Body &B,
                                      const CallExpr &Call);

/// Whether \p Operand of `<<` changes how later numbers are printed.
bool isLastingManipulator(const Expr *Operand);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_PRINTING_STREAMS_H
