//===--- Conduct.h - What a function does when a log calls it ---*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SUMMARY_CONDUCT_H
#define LOGTIDY_SUMMARY_CONDUCT_H

#include "loggers/Logger.h"
#include <cstdint>
#include <string>
#include <vector>

namespace clang::tidy::logtidy {

/// A set of parameters. Bit 0 is `this`, and bit N the Nth parameter.
using ParameterSet = uint32_t;
constexpr unsigned MaxParameters = 32;

/// A set of destinations, with one bit for each.
using StreamSet = uint8_t;
constexpr unsigned StreamCount = 3;
constexpr StreamSet EveryStream = (1U << StreamCount) - 1;
constexpr StreamSet setOf(Destination D) {
  return 1U << static_cast<unsigned>(D);
}

/// Those on which an open line may be meant for a log that writes to \p
/// Streams. It is not known where a logger writes, so it may share any line.
constexpr StreamSet mayShareLineWith(StreamSet Streams) {
  constexpr StreamSet Logger = setOf(Destination::Logger);
  if (Streams == 0)
    return 0;
  return (Streams & Logger) != 0 ? EveryStream : Streams | Logger;
}

/// What other code may have done to the output by the time that a log runs.
/// These are bits of a set, of which the first are the streams with an open
/// line.
using Disturbances = uint8_t;
/// Code that is not followed has these streams. It may begin a line at any
/// time, or send them elsewhere.
constexpr Disturbances untraced(StreamSet Streams) {
  return (Streams & EveryStream) << StreamCount;
}
/// A stream's flags or the locale have changed how a number is printed.
constexpr Disturbances NumberStyle = 1U << (2 * StreamCount);

/// The ways in which a text, or all that has been printed, may end. These are
/// bits of a set.
using Endings = uint64_t;
constexpr Endings NoText = 1U << 0U;
constexpr Endings WholeLine = 1U << 1U;
constexpr Endings OpenLine = 1U << 2U;
constexpr Endings AnyEnding = NoText | WholeLine | OpenLine;

/// It ends as the text does that is passed as parameter \p Index.
constexpr Endings endingOfParameter(unsigned Index) {
  return (AnyEnding + 1) << Index;
}

/// How a text ends that is made of two.
constexpr Endings concatenate(Endings First, Endings Second) {
  return (Second & NoText) != 0 ? (Second & ~NoText) | First : Second;
}

/// A call of a function that another unit defines. A fix is safe only if that
/// function's Conduct stays within what the call allows.
struct UnseenCall {
  enum Kind : uint8_t {
    /// It is part of the log, and the members below say what it may do.
    Plumbing,
    /// It computes a key, so it may read anything and must change nothing.
    Key,
    /// The fix calls it, to print each text once.
    Twin,
    /// As Key, but on other passes than before, so it must always return.
    InertKey
  };

  Kind Is = Plumbing;
  std::string Id;
  std::string Name;
  /// In the order of ParameterSet.
  std::vector<Endings> Arguments;
  /// The pointers whose targets no key covers, but as a C string. The bit after
  /// the last parameter's is for those in `...` or a `va_list`.
  ParameterSet Sealed = 0;
  /// The objects that end with the log, and so may be changed.
  ParameterSet Scratch = 0;
  bool MayPrint = false;
  bool MayTestLevel = true;
  bool MayBeBelowInfo = true;
  bool MayStop = true;
  bool MayBeFragile = true;
  bool MaySetUp = true;
  /// This one is not stored, since only the whole program tells it.
  bool MayPrintNumbers = true;
};

/// What a fix presumes of the code around its log, which only the whole program
/// can bear out.
struct Presumptions {
  std::vector<UnseenCall> Calls;
  /// No other function disturbs these.
  StreamSet Streams = 0;
  /// Nor does one change the style of its numbers.
  bool PrintsNumbers = false;
  /// The log does not repeat. Behind a test, it could be reported for that.
  bool IsNoRepeat = false;
  /// No two threads run the log. Its guard is a plain flag.
  bool HasOneThread = false;
  /// The program starts no thread, which could run the log, or share its state.
  bool HasNoThreads = false;
};

constexpr const char *ContinuesLine =
    "it may end a line that other code has begun";

/// What a function that other units can call does, for their fixes.
struct Conduct {
  std::string Id;
  /// It has no side effect, whatever it reads.
  bool OnlyReads = false;
  /// It also always returns, and meets no other thread.
  bool IsInert = false;
  bool PrintsEachTextOnce = false;
  /// It takes the place of one of the C library's functions that write.
  bool ReplacesWriter = false;
  /// It does nothing but test a level, format its arguments and write, in the
  /// way that the rest tells. If not, Doubt may say why.
  bool OnlyPrints = false;
  std::string Doubt;
  Endings Output = NoText;
  /// The pointers that it reads through, other than as C strings.
  ParameterSet LooksInto = 0;
  ParameterSet Changes = 0;
  /// It may also set the level, as it initialises a static.
  bool TestsLevel = false;
  /// It passes or tests a level below INFO.
  bool IsBelowInfo = false;
  bool Stops = false;
  /// It takes a lock, or is defined for only some values.
  bool IsFragile = false;
  /// Its first call initialises a static, with code that is not followed.
  bool SetsUp = false;
  /// It prints a number in a style that other code can change.
  bool PrintsNumbers = false;
  std::vector<UnseenCall> Calls;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SUMMARY_CONDUCT_H
