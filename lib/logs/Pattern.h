//===--- Pattern.h - One line of a message, for matching --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_LOGS_PATTERN_H
#define LOGTIDY_LOGS_PATTERN_H

#include "summary/Summary.h"
#include "clang/Basic/LLVM.h"

namespace clang::tidy::logtidy {

/// What may stand between two literals.
enum class Gap : uint8_t {
  None,
  Decimal,
  /// A whole number in any base, or an address.
  Hexadecimal,
  Floating,
  /// Any text, or none.
  Any
};

/// Literals, with a gap on either side of each.
struct Pattern {
  std::vector<std::string> Literals;
  /// One more than there are literals.
  std::vector<Gap> Gaps = {Gap::None};
  /// The literal at which the message proper begins, if the gaps before it are
  /// a log macro's own stamps.
  std::optional<unsigned> AfterStamps;
  /// A blank stood between the last literal and a last `Gap::Any`. A line whose
  /// value is empty has lost it.
  bool HasBlankBeforeLast = false;
  /// Its statements leave the line open, so others may print more of it.
  bool IsOpen = false;

  /// The patterns of the lines that \p Statements print, but for blank ones.
  static std::vector<Pattern> ofLines(ArrayRef<StatementSummary> Statements);

  /// How much a fit proves: the letters of its words, and its numbers. The name
  /// of a level proves little, and alone nothing, since any prefix may have it.
  unsigned evidence() const;
  /// How much of a line it pins down: two for each literal byte, and one for
  /// each number. Of two that fit, the higher wins.
  unsigned specificity() const;

  bool hasValues() const {
    return llvm::any_of(Gaps, [](Gap G) { return G != Gap::None; });
  }

  auto tie() const {
    return std::tie(Literals, Gaps, AfterStamps, HasBlankBeforeLast, IsOpen);
  }
  bool operator<(const Pattern &Other) const { return tie() < Other.tie(); }
};

/// Where a pattern lies in a line. A `Gap::Any` at either end is left out, as
/// nothing in the pattern tells how far it reaches.
struct Fit {
  size_t Begin = 0;
  size_t End = 0;
  /// Where the literal `AfterStamps` begins, or else Begin.
  size_t Proper = 0;
};

/// The tightest fit of \p P in \p Line that has its literal \p Literal at the
/// offset \p At. The search takes the bytes that it looks at from \p Budget,
/// and fails when there are none left.
std::optional<Fit> fitAround(const Pattern &P, size_t Literal, StringRef Line,
                             size_t At, int64_t &Budget);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_LOGS_PATTERN_H
