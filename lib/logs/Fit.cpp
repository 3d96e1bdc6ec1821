//===--- Fit.cpp - Fits a pattern to a line -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "logs/Pattern.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

/// No number is wider, with its padding.
static constexpr size_t MaxNumberBytes = 64;
/// The search recurses once for each literal.
static constexpr size_t MaxLiterals = 1024;

static bool isNumber(Gap Kind, StringRef Text) {
  Text = Text.trim(' ');
  if (Text.starts_with("-") || Text.starts_with("+"))
    Text = Text.drop_front();
  if (Text.empty())
    return false;
  // A locale may group the digits, or have a decimal comma.
  const auto IsDigitOrMark = [](char C) {
    return llvm::isDigit(C) || C == ',' || C == '\'';
  };
  if (Kind == Gap::Hexadecimal) {
    Text.consume_front_insensitive("0x");
    return Text == "(nil)" || (!Text.empty() && llvm::all_of(Text, [&](char C) {
             return llvm::isHexDigit(C) || IsDigitOrMark(C);
           }) && llvm::isHexDigit(Text.back()));
  }
  if (!llvm::isDigit(Text.front()) || !llvm::isDigit(Text.back()))
    return Kind == Gap::Floating &&
           (Text.equals_insensitive("inf") || Text.equals_insensitive("nan"));
  return llvm::all_of(Text, [&](char C) {
    return IsDigitOrMark(C) ||
           (Kind == Gap::Floating && StringRef(".eE+-").contains(C));
  });
}

namespace {

enum class Direction : uint8_t { Leftwards, Rightwards };

/// Matches the part of a pattern on one side of a literal, from that literal
/// outwards. `Rest` is always the text on that side that is still to match.
template <Direction Going> class Side {
public:
  Side(const Pattern &P, int64_t &Budget) : P(P), Budget(Budget) {}

  /// Matches all that lies beyond the literal \p Done, and returns what is left
  /// of \p Rest.
  std::optional<StringRef> match(size_t Done, StringRef Rest) {
    const Gap Next = P.Gaps[IsRight ? Done + 1 : Done];
    if (isOutermost(Done))
      return matchEnd(Next, Rest);
    const size_t Index = IsRight ? Done + 1 : Done - 1;
    if (Next == Gap::Any)
      return matchAfterText(Index, Rest);
    for (size_t Width = widestNumber(Next, Rest); Width > 0; --Width)
      if (begins(drop(Rest, Width), P.Literals[Index]) &&
          isNumber(Next, take(Rest, Width)))
        if (std::optional<StringRef> Left = enter(Index, drop(Rest, Width)))
          return Left;
    return std::nullopt;
  }

  /// Where the literal `AfterStamps` was found, if it is on this side.
  const char *Proper = nullptr;

private:
  static constexpr bool IsRight = Going == Direction::Rightwards;

  static StringRef take(StringRef Text, size_t Count) {
    return IsRight ? Text.take_front(Count) : Text.take_back(Count);
  }
  static StringRef drop(StringRef Text, size_t Count) {
    return IsRight ? Text.drop_front(Count) : Text.drop_back(Count);
  }
  static bool begins(StringRef Text, StringRef Literal) {
    return take(Text, Literal.size()) == Literal;
  }
  static char at(StringRef Text, size_t Index) {
    return Text[IsRight ? Index : Text.size() - 1 - Index];
  }

  bool isOutermost(size_t Index) const {
    return Index == (IsRight ? P.Literals.size() - 1 : 0);
  }

  /// The most characters that a number and its padding may take.
  size_t widestNumber(Gap Kind, StringRef Rest) {
    const size_t Limit = Budget > 0 ? std::min(Rest.size(), MaxNumberBytes) : 0;
    size_t Width = 0;
    const auto Skip = [&](auto Holds) {
      while (Width < Limit && Holds(at(Rest, Width)))
        ++Width;
    };
    Skip([](char C) { return C == ' '; });
    Skip([&](char C) {
      return llvm::isDigit(C) || C == '-' || C == '+' || C == ',' ||
             C == '\'' ||
             (Kind != Gap::Decimal &&
              (llvm::isAlpha(C) || C == '.' || C == '(' || C == ')'));
    });
    Skip([](char C) { return C == ' '; });
    Budget -= Width + 1;
    return Width;
  }

  /// Goes on from the literal \p Index, with which \p Rest begins.
  std::optional<StringRef> enter(size_t Index, StringRef Rest) {
    const size_t Size = P.Literals[Index].size();
    if (Index == P.AfterStamps)
      Proper = take(Rest, Size).begin();
    return match(Index, drop(Rest, Size));
  }

  std::optional<StringRef> matchAfterText(size_t Index, StringRef Rest) {
    const StringRef Literal = P.Literals[Index];
    // The value in `name '%s'` may hold a quote, so the line's end comes first.
    if (IsRight && isOutermost(Index) && P.Gaps.back() == Gap::None &&
        Literal.size() <= 2 && Rest.ends_with(Literal) &&
        !Rest.contains(P.Literals.front()))
      return enter(Index, Rest.take_back(Literal.size()));
    const char First = at(Literal, 0);
    for (; Rest.size() >= Literal.size() && --Budget > 0; Rest = drop(Rest, 1))
      if (at(Rest, 0) == First && begins(Rest, Literal))
        if (std::optional<StringRef> Left = enter(Index, Rest))
          return Left;
    return std::nullopt;
  }

  std::optional<StringRef> matchEnd(Gap Last, StringRef Rest) {
    if (IsRight && P.HasBlankBeforeLast && !Rest.empty() &&
        !Rest.consume_front(" "))
      return std::nullopt;
    if (Last == Gap::None || Last == Gap::Any)
      return Rest;
    for (size_t Width = widestNumber(Last, Rest); Width > 0; --Width) {
      const StringRef Number = take(Rest, Width);
      // A stream's number may be hexadecimal, but `a` in `a rest` is none.
      if (at(Number, Width - 1) != ' ' && isNumber(Last, Number) &&
          (Width == Rest.size() || llvm::any_of(Number, llvm::isDigit)))
        return drop(Rest, Width);
    }
    return std::nullopt;
  }

  const Pattern &P;
  int64_t &Budget;
};

} // namespace

std::optional<Fit> fitAround(const Pattern &P, size_t Literal, StringRef Line,
                             size_t At, int64_t &Budget) {
  const StringRef Text = P.Literals[Literal];
  if (--Budget <= 0 || !Line.substr(At).starts_with(Text) ||
      P.Literals.size() > MaxLiterals)
    return std::nullopt;
  Side<Direction::Leftwards> Left(P, Budget);
  Side<Direction::Rightwards> Right(P, Budget);
  const std::optional<StringRef> Before =
      Left.match(Literal, Line.take_front(At));
  const std::optional<StringRef> After =
      Before ? Right.match(Literal, Line.drop_front(At + Text.size()))
             : std::nullopt;
  if (!After)
    return std::nullopt;
  Fit Result{Before->size(), Line.size() - After->size(), Before->size()};
  if (const char *Proper = Left.Proper ? Left.Proper : Right.Proper)
    Result.Proper = Proper - Line.begin();
  else if (P.AfterStamps)
    Result.Proper = At;
  return Result;
}

} // namespace clang::tidy::logtidy
