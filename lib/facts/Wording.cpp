//===--- Wording.cpp - What the text of a message says --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "facts/Wording.h"
#include "ast/Expressions.h"
#include "loggers/Conventions.h"
#include "vocabulary/Vocabulary.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

std::string textOf(ArrayRef<LogSite> Sites) {
  std::string Text;
  for (const LogSite &Site : Sites) {
    Text += Site.Text;
    if (Site.EndsLine && !StringRef(Site.Text).ends_with("\n"))
      Text += '\n';
  }
  return Text;
}

bool leavesLineOpen(const LogSite &Site) {
  return !Site.EndsLine && !StringRef(Site.Text).rtrim(' ').ends_with("\n");
}

bool showsNamedValue(StringRef Text) {
  for (size_t Hole = Text.find("{}"); Hole != StringRef::npos;
       Hole = Text.find("{}", Hole + 2)) {
    const StringRef Before = Text.take_front(Hole).rtrim(" '\"[(");
    if ((Before.ends_with("=") || Before.ends_with(":")) &&
        !Before.drop_back().ends_with("{}"))
      return true;
  }
  return false;
}

std::optional<Level> announcedLevel(StringRef Text) {
  constexpr size_t MaxPrefixWords = 3;
  // "Error in step 2" and "gemm error: ..." do, but not "If an error occurs".
  for (size_t Count = 0; Count < MaxPrefixWords; ++Count) {
    Text = Text.drop_until(llvm::isAlpha);
    const StringRef Word = Text.take_while(llvm::isAlpha);
    Text = Text.drop_front(Word.size());
    const bool StandsOut =
        Count == 0 || Word == Word.upper() || !Text.starts_with(" ");
    if (const std::optional<Level> Named = levelInName(Words(Word));
        StandsOut && Named >= Level::Info)
      return std::min(*Named, Level::Error);
  }
  return std::nullopt;
}

/// Rules, columns, headings, continuation lines and redrawn lines.
static bool looksLikeLayout(StringRef Text) {
  // In UTF-8, the lines of boxes and trees begin with these bytes.
  constexpr StringRef BoxDrawing = "\xE2\x94";
  const StringRef Line = Text.trim("\r\n");
  const bool HasWord =
      llvm::any_of(Words(Line).all(),
                   [](const std::string &Word) { return Word.size() > 1; });
  return !HasWord || Line.starts_with("  ") || Line.starts_with("\t") ||
         Line.starts_with("|") || Line.rtrim().ends_with(":") ||
         Text.ltrim('\n').starts_with("\r") || Text.ends_with("\r") ||
         Text.contains('\b') || Line.contains("----") ||
         Line.contains("====") || Line.contains(" | ") ||
         Line.ltrim().starts_with(BoxDrawing);
}

static bool isMarker(ArrayRef<LogSite> Sites, StringRef Text,
                     const Words &All) {
  constexpr size_t MaxMarkerWords = 6;
  if (All.size() > MaxMarkerWords)
    return false;
  const bool NamesFunction =
      llvm::any_of(Sites.front().Arguments, [](const LogArgument &Argument) {
        return isa<PredefinedExpr>(stripped(Argument.E));
      });
  // An error's sentence may end in a value too: "bad number of axes: {}".
  constexpr size_t MaxLabelSpaces = 1;
  const bool IsSentence =
      Sites.front().Severity >= Level::Error &&
      Text.split("{}").first.rtrim(" =:").count(' ') > MaxLabelSpaces;
  return phrases().Marker.occursIn(All) ||
         (showsNamedValue(Text) && !IsSentence) || Text.contains("::") ||
         (NamesFunction && All.size() <= 1);
}

/// Removes the first \p Word that is no part of a longer one.
static void eraseWord(std::string &Text, StringRef Word) {
  for (size_t At = Text.find(Word); At != std::string::npos;
       At = Text.find(Word, At + 1)) {
    if ((At == 0 || !llvm::isAlpha(Text[At - 1])) &&
        !llvm::isAlpha(Text[At + Word.size()])) {
      Text.erase(At, Word.size());
      return;
    }
  }
}

/// The words of \p Sites, without those that their macros add.
static Words usersWordsOf(ArrayRef<LogSite> Sites) {
  std::string Text;
  for (const LogSite &Site : Sites) {
    std::string Own = Site.Text;
    for (const StringRef Added : Site.AddedWords)
      eraseWord(Own, Added);
    Text += Own + (Site.EndsLine ? " " : "");
  }
  return Words::ofProse(Text);
}

/// "The model is loaded" names an event, and "cuDNN is not loaded" a state.
static bool namesEvent(const Words &Text) {
  const ArrayRef<std::string> All = Text.all();
  return llvm::any_of(llvm::seq(All.size()), [&](size_t At) {
    return phrases().Event.begins(All.drop_front(At)) &&
           (At == 0 || !phrases().Denial.contains(All[At - 1]));
  });
}

uint16_t wordingOf(ArrayRef<LogSite> Sites, const PhraseList &ExtraFallbacks) {
  const std::string Text = textOf(Sites);
  const Words All = usersWordsOf(Sites);
  const TextVocabulary &Phrases = phrases();
  const std::pair<const PhraseList *, Wording> Lists[] = {
      {&Phrases.LostCapability, SaysLostCapability},
      {&ExtraFallbacks, SaysLostCapability},
      {&Phrases.Advice, SaysAdvice},

      {&Phrases.Failure, SaysFailure}};
  uint16_t Says = 0;
  for (const auto &[List, Bit] : Lists)
    if (List->occursIn(All))
      Says |= Bit;
  if (namesEvent(All))
    Says |= SaysEvent;
  if (announcedLevel(Text) > Level::Info)
    Says |= SaysSeverity;
  if (isMarker(Sites, Text, All))
    Says |= SaysMarker;

  constexpr size_t PanelLines = 4;
  const bool IsComplaint = (Says & (SaysSeverity | SaysLostCapability)) != 0;
  const bool IsFragment = leavesLineOpen(Sites.back()) &&
                          Sites.back().Output != Destination::Logger;
  const bool IsBareName = (Says & SaysMarker) != 0 && All.empty();
  const size_t Rows = llvm::count_if(
      Sites, [](const LogSite &Site) { return showsNamedValue(Site.Text); });
  if (((looksLikeLayout(Text) || Rows >= PanelLines) && !IsBareName &&
       (Says & SaysSeverity) == 0) ||
      (!IsComplaint &&
       (IsFragment || StringRef(Text).count('\n') >= PanelLines)))
    Says |= IsLayout;
  return Says;
}

} // namespace clang::tidy::logtidy
