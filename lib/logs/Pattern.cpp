//===--- Pattern.cpp - From templates to patterns -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "logs/Pattern.h"
#include "loggers/Conventions.h"
#include "logs/Envelope.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::logtidy {

static Gap gapOfConversion(char Conversion) {
  if (StringRef("diuo").contains(Conversion))
    return Gap::Decimal;
  if (StringRef("xXp").contains(Conversion))
    return Gap::Hexadecimal;
  return StringRef("fFeEgG").contains(Conversion) ? Gap::Floating : Gap::Any;
}

static Gap gapOf(const TextPiece &Hole) {
  const StringRef Format = Hole.Text;
  if (Format.starts_with("%"))
    return gapOfConversion(Format.back());
  const StringRef Options = Format.split(':').second.rtrim('}');
  // `{:*>8}` pads with stars.
  if (Options.find_first_of("<>^") == 1 && Options.front() != ' ' &&
      Options.front() != '0')
    return Gap::Any;
  const bool HasConversion = !Options.empty() && llvm::isAlpha(Options.back());
  switch (Hole.Is) {
  case TextPiece::Integer:
    if (HasConversion)
      return gapOfConversion(Options.back());
    // A stream may have been told to use another base.
    return Format.empty() ? Gap::Hexadecimal : Gap::Decimal;
  case TextPiece::Floating:
    return HasConversion ? gapOfConversion(Options.back()) : Gap::Floating;
  default:
    return Gap::Any;
  }
}

namespace {

class PatternBuilder {
public:
  void add(const StatementSummary &Statement) {
    File = llvm::sys::path::filename(Statement.Where.File);
    for (const TextPiece &Piece : Statement.Template) {
      if (Piece.Is == TextPiece::Literal)
        addText(Piece.Text);
      else
        addGap(gapOf(Piece), Piece.IsDecoration);
    }
    if (!Statement.LeavesLineOpen)
      endLine();
  }

  std::vector<Pattern> finish() && {
    Line.IsOpen = true;
    endLine();
    return std::move(Lines);
  }

private:
  void addText(StringRef Text);
  void addLineOfText(StringRef Text);
  void addLiteral(StringRef Text);
  void addGap(Gap Kind, bool IsDecoration);
  void endLine();

  StringRef File;
  std::vector<Pattern> Lines;
  Pattern Line;
  bool HasValue = false;
};

} // namespace

void PatternBuilder::addText(StringRef Text) {
  std::string Storage;
  Text = plainText(Text, Storage);
  for (size_t End; (End = Text.find_first_of("\r\n")) != StringRef::npos;
       Text = Text.drop_front(End + 1)) {
    addLineOfText(Text.take_front(End));
    endLine();
  }
  addLineOfText(Text);
}

/// Leaves a gap for `__FILE__` and a line number after it, which differ from
/// build to build.
void PatternBuilder::addLineOfText(StringRef Text) {
  for (size_t At; File.contains('.') && (At = Text.find(File)) != Text.npos;) {
    const size_t Path = Text.take_front(At).find_last_of(" \t[(<'\"=") + 1;
    addLiteral(Text.take_front(Path));
    addGap(Gap::Any, /*IsDecoration=*/true);
    Text = Text.drop_front(At + File.size());
    if (Text.size() > 1 && Text.front() == ':' && llvm::isDigit(Text[1]))
      Text = Text.drop_front().drop_while(llvm::isDigit);
  }
  // Storing a summary puts this in place of bytes that are not UTF-8.
  constexpr StringRef Replacement = "\xEF\xBF\xBD";
  for (; Text.contains(Replacement); Text = Text.split(Replacement).second) {
    addLiteral(Text.split(Replacement).first);
    addGap(Gap::Any, /*IsDecoration=*/false);
  }
  addLiteral(Text);
}

void PatternBuilder::addLiteral(StringRef Text) {
  const bool FollowsGap = Line.Gaps.back() != Gap::None;
  if (Line.Literals.empty() && !FollowsGap)
    Text = Text.ltrim();
  if (Text.empty())
    return;
  if (Line.Literals.empty() || FollowsGap) {
    Line.Literals.emplace_back();
    Line.Gaps.push_back(Gap::None);
  }
  Line.Literals.back() += Text;
}

void PatternBuilder::addGap(Gap Kind, bool IsDecoration) {
  Line.Gaps.back() = Line.Gaps.back() == Gap::None ? Kind : Gap::Any;
  HasValue |= !IsDecoration;
  if (!HasValue)
    Line.AfterStamps = Line.Literals.size();
}

void PatternBuilder::endLine() {
  // Much that handles logs trims their lines.
  if (!Line.Literals.empty() && Line.Gaps.back() == Gap::None) {
    std::string &Last = Line.Literals.back();
    Last.resize(StringRef(Last).rtrim().size());
    if (Last.empty()) {
      Line.Literals.pop_back();
      Line.Gaps.pop_back();
    }
  }
  if (!Line.Literals.empty() && Line.Gaps.back() == Gap::Any) {
    std::string &Last = Line.Literals.back();
    Line.HasBlankBeforeLast = Last.size() > 1 && Last.back() == ' ';
    Last.resize(Last.size() - Line.HasBlankBeforeLast);
  }
  if (Line.AfterStamps >= Line.Literals.size())
    Line.AfterStamps.reset();
  if (!Line.Literals.empty() || Line.Gaps.front() != Gap::None)
    Lines.push_back(std::move(Line));
  Line = {};
  HasValue = false;
}

std::vector<Pattern> Pattern::ofLines(ArrayRef<StatementSummary> Statements) {
  PatternBuilder Builder;
  for (const StatementSummary &Statement : Statements)
    Builder.add(Statement);
  return std::move(Builder).finish();
}

static unsigned countNumbers(ArrayRef<Gap> Gaps) {
  return llvm::count_if(Gaps,
                        [](Gap G) { return G != Gap::None && G != Gap::Any; });
}

unsigned Pattern::evidence() const {
  const auto IsLetter = [](char C) {
    return llvm::isAlpha(C) || !llvm::isASCII(C);
  };
  unsigned Letters = 0;
  unsigned LevelLetters = 0;
  for (StringRef Text : Literals) {
    while (!(Text = Text.drop_until(IsLetter)).empty()) {
      const StringRef Word = Text.take_while(IsLetter);
      (levelInName(Words(Word)) ? LevelLetters : Letters) += Word.size();
      Text = Text.drop_front(Word.size());
    }
  }
  return Letters == 0 ? 0 : Letters + (LevelLetters / 2) + countNumbers(Gaps);
}

unsigned Pattern::specificity() const {
  unsigned Sum = countNumbers(Gaps);
  for (const std::string &Text : Literals)
    Sum += 2 * Text.size();
  return Sum;
}

} // namespace clang::tidy::logtidy
