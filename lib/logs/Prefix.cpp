//===--- Prefix.cpp - What stands around a message ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "logs/Prefix.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace clang::tidy::logtidy {

using llvm::isAlpha;
using llvm::isDigit;

static bool isIdentifierPart(char C) { return llvm::isAlnum(C) || C == '_'; }
static bool isBlank(char C) { return C == ' ' || C == '\t'; }
static bool isLowerCase(char C) { return C >= 'a' && C <= 'z'; }

static bool isNumber(StringRef Word) {
  return !Word.empty() && llvm::all_of(Word, isDigit);
}

template <typename Predicate>
static StringRef takeBackWhile(StringRef Text, Predicate Holds) {
  return Text.take_back(llvm::find_if_not(llvm::reverse(Text), Holds) -
                        llvm::reverse(Text).begin());
}

static StringRef lastWord(StringRef Text) {
  return takeBackWhile(Text, [](char C) { return !isBlank(C); });
}

static StringRef dropBlanksAtEnd(StringRef Text) {
  return Text.drop_back(takeBackWhile(Text, isBlank).size());
}

/// A time, a date or a count of seconds: `09:15:02`, `0.04.120.334`.
static bool isStamp(StringRef Word) {
  constexpr int FewestDigits = 6;
  constexpr size_t DigitsSinceEpoch = 10;
  const size_t Colon = Word.find(':');
  const bool HasClock = Colon != StringRef::npos && Colon > 0 &&
                        isDigit(Word[Colon - 1]) &&
                        Word.substr(Colon + 3).starts_with(":");
  if (HasClock || (Word.size() >= DigitsSinceEpoch && isNumber(Word)))
    return true;
  return llvm::count_if(Word, isDigit) >= FewestDigits && Word.contains('.') &&
         llvm::none_of(Word, isAlpha);
}

static bool isLevel(StringRef Word) {
  static constexpr StringRef Levels[] = {"trace", "debug",   "info",  "notice",
                                         "warn",  "warning", "error", "fatal"};
  return llvm::any_of(
      Levels, [&](StringRef Level) { return Word.equals_insensitive(Level); });
}

bool mayPrecedeMessage(StringRef Before) {
  const StringRef Trimmed = dropBlanksAtEnd(Before);
  if (Trimmed.empty())
    return true;
  const char Last = Trimmed.back();
  if (!isIdentifierPart(Last))
    return Last != ',' && Last != ';' && Last != '(' && Last != '\'';
  if (Trimmed.size() == Before.size())
    return false;
  const StringRef Word = lastWord(Trimmed);
  return !llvm::all_of(Word.drop_front(), isLowerCase) || isLevel(Word) ||
         (Word.size() == 1 && !isLowerCase(Last));
}

bool mayFollowMessage(StringRef After) {
  After = After.drop_while([](char C) { return isBlank(C) || C == '.'; });
  return After.empty() || !llvm::isPrint(After.front()) ||
         StringRef("[({:|\"").contains(After.front()) ||
         After.drop_while(isIdentifierPart).starts_with("=");
}

size_t lengthOfPrefix(StringRef Before) {
  for (bool IsLastWord = true; !Before.empty(); IsLastWord = false) {
    const StringRef Word = lastWord(Before);
    const size_t Start = Before.size() - Word.size();
    // A launcher leaves no space after `[rank1]:`.
    if (const size_t Tag = Word.rfind("]:"); Tag != StringRef::npos)
      return Start + Tag + 2;
    // The value itself may be `weights[3]` or an address, as in `10.0.0.124`.
    const bool EndsTag =
        !Word.empty() && StringRef("]|>:").contains(Word.back());
    if (IsLastWord ? isStamp(Word) && Word.contains(':')
                   : isStamp(Word) || EndsTag || isLevel(Word))
      return Before.size();
    Before = dropBlanksAtEnd(Before.take_front(Start));
  }
  return 0;
}

/// Whether a number after \p Word is that of a process: `rank`, `pid`, or
/// torchrun's `default`.
static bool isProcessKey(StringRef Word) {
  switch (Word.size()) {
  case 3:
    return Word.equals_insensitive("pid");
  case 4:
    return Word.equals_insensitive("rank");
  default:
    return Word == "default";
  }
}

/// The letters at the end of \p Text, before any `=` or its like.
static StringRef keyAtEnd(StringRef Text) {
  if (!Text.empty() && llvm::is_contained({'=', ':', '_', '-'}, Text.back()))
    Text = Text.drop_back();
  return takeBackWhile(Text, isAlpha);
}

/// `planner-3` or `engine_1`.
static bool isInstanceName(StringRef Word) {
  const StringRef Name = Word.drop_back(takeBackWhile(Word, isDigit).size());
  return Name.size() < Word.size() && !Name.empty() && isAlpha(Name.front()) &&
         (Name.back() == '-' || Name.back() == '_');
}

/// The part of a prefix that names a process, if \p Word shows one. \p Previous
/// and \p Earlier are the two words before it, which may be empty.
static StringRef processPart(StringRef Earlier, StringRef Previous,
                             StringRef Word) {
  const auto IsFirst = [&] {
    return Previous.empty() || (Earlier.empty() && isStamp(Previous));
  };
  // srun's `3:`, and `[RANK 3]`.
  if (isDigit(Word.front())) {
    constexpr size_t MaxRankDigits = 5;
    const StringRef Number = Word.take_while(isDigit);
    const bool IsLabel = Word.drop_front(Number.size()) == ":" &&
                         Number.size() <= MaxRankDigits && IsFirst();
    // logcat's `W/Engine( 4121):`, and Android Studio's `4121-4133`.
    const StringRef Rest = Word.drop_front(Number.size());
    const bool IsAndroids = (Rest == "):" && Previous.ends_with("(")) ||
                            (Rest.starts_with("-") &&
                             isNumber(Rest.drop_front()) && isStamp(Previous));
    return IsLabel || IsAndroids || isProcessKey(keyAtEnd(Previous)) ? Number
                                                                     : "";
  }
  // Compose's `engine_1 |`, and logcat's `4121 4133 W`.
  if (Word == "|")
    return isInstanceName(Previous) ? Previous : "";
  if (Word.size() == 1)
    return isNumber(Earlier) && isNumber(Previous) ? Earlier : "";
  if (Word.starts_with("ip=") || Word.starts_with("host="))
    return Word;
  // syslog's `box engine[4121]:`.
  if (StringRef Name = Word; isAlpha(Word.front()) && Name.consume_back("]:")) {
    const StringRef Number = takeBackWhile(Name, isDigit);
    const bool HasHost = !Previous.empty() && isAlpha(Previous.front());
    const char *Begin = HasHost ? Previous.begin() : Word.begin();
    if (!Number.empty() && Name.drop_back(Number.size()).ends_with("["))
      return {Begin, static_cast<size_t>(Word.end() - Begin)};
  }
  // logcat's `W/Engine(14121):`.
  if (Word[1] == '/' && Word.ends_with("):"))
    return takeBackWhile(Word.drop_back(2), isDigit);
  // torchrun's `[rank3]:`, and Ray's `pid=77`.
  for (StringRef Rest = Word; !(Rest = Rest.drop_until(isDigit)).empty();) {
    const StringRef Number = Rest.take_while(isDigit);
    if (isProcessKey(keyAtEnd(Word.drop_back(Rest.size()))))
      return Number;
    Rest = Rest.drop_front(Number.size());
  }
  if (Word.front() != '[')
    return {};
  // mpirun's `[1,3]<stderr>:`, ROS's `[planner-3]`, and kubectl's `[pod/a/b]`.
  const auto [Inside, Rest] = Word.drop_front().split(']');
  if (Rest.starts_with("<std") || Inside.starts_with("pod/") ||
      (isInstanceName(Inside) && IsFirst()))
    return Inside;
  // Chromium's `[4121:4133:0304/091502.120:WARNING:gemm.cc(88)]`.
  if (const auto [Process, Others] = Inside.split(':');
      isNumber(Process) && isNumber(Others.split(':').first) &&
      Others.split(':').second.substr(4).starts_with("/"))
    return Process;
  // NCCL's `node1:77:91 [0]`.
  if (isNumber(Inside) && Previous.count(':') == 2 && isAlpha(Previous.front()))
    return Previous.rsplit(':').first;
  return {};
}

uint64_t processNamedIn(StringRef Prefix) {
  uint64_t Hash = 0;
  StringRef Earlier;
  StringRef Previous;
  while (!(Prefix = Prefix.drop_while(isBlank)).empty()) {
    const StringRef Word = Prefix.take_until(isBlank);
    if (const StringRef Part = processPart(Earlier, Previous, Word);
        !Part.empty())
      Hash = (Hash * 31) + llvm::xxh3_64bits(Part);
    Earlier = std::exchange(Previous, Word);
    Prefix = Prefix.drop_front(Word.size());
  }
  return Hash;
}

void forEachPlace(StringRef Text,
                  llvm::function_ref<void(StringRef, unsigned)> Visit) {
  for (size_t At = 1; At + 1 < Text.size(); ++At) {
    if ((Text[At] != ':' && Text[At] != '(') || !isAlpha(Text[At - 1]))
      continue;
    StringRef Rest = Text.drop_front(At + 1);
    const StringRef File = takeBackWhile(Text.take_front(At), [](char C) {
      return isIdentifierPart(C) || C == '.' || C == '-' || C == '+';
    });
    if (unsigned Line = 0; File.contains('.') && !Rest.consumeInteger(10, Line))
      Visit(File, Line);
  }
}

bool mentions(StringRef Text, StringRef Name) {
  if (Name.empty())
    return false;
  // For a short text, this is several times quicker than StringRef::find.
  const std::string_view View = Text;
  for (size_t At = View.find(Name); At != StringRef::npos;
       At = View.find(Name, At + 1)) {
    const size_t End = At + Name.size();
    if ((At == 0 || !isIdentifierPart(Text[At - 1])) &&
        (End == Text.size() || !isIdentifierPart(Text[End])))
      return true;
  }
  return false;
}

} // namespace clang::tidy::logtidy
