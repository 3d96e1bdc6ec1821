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
static bool isLowerCase(char C) { return C >= 'a' && C <= 'z'; }

static bool isNumber(StringRef Word) {
  return !Word.empty() && llvm::all_of(Word, isDigit);
}

template <typename Predicate>
static StringRef takeBackWhile(StringRef Text, Predicate Holds) {
  return Text.take_back(llvm::find_if_not(llvm::reverse(Text), Holds) -
                        Text.rbegin());
}

static StringRef lastWord(StringRef Text) {
  return takeBackWhile(Text, [](char C) { return C != ' ' && C != '\t'; });
}

/// A time, a date or a count of seconds: `09:15:02`, `0.04.120.334`.
static bool isStamp(StringRef Word) {
  constexpr int FewestDigits = 6;
  const size_t Colon = Word.find(':');
  const bool HasClock = Colon != StringRef::npos && Colon > 0 &&
                        isDigit(Word[Colon - 1]) &&
                        Word.substr(Colon + 3).starts_with(":");
  return HasClock || (llvm::count_if(Word, isDigit) >= FewestDigits &&
                      Word.contains('.') && llvm::none_of(Word, isAlpha));
}

static bool isLevel(StringRef Word) {
  static constexpr StringRef Levels[] = {"trace", "debug",   "info",  "notice",
                                         "warn",  "warning", "error", "fatal"};
  return llvm::any_of(
      Levels, [&](StringRef Level) { return Word.equals_insensitive(Level); });
}

bool mayPrecedeMessage(StringRef Before) {
  const StringRef Trimmed = Before.rtrim(" \t");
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
  After = After.ltrim(" \t.");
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
    Before = Before.take_front(Start).rtrim(" \t");
  }
  return 0;
}

/// The number after \p Key in `[rank1]:`, `pid=77,` and their like.
static StringRef valueOf(StringRef Word, StringRef Key) {
  if (!Word.consume_front_insensitive(Key))
    return {};
  return Word.ltrim("=:_-").take_while(isDigit);
}

/// `planner-3` or `engine_1`.
static bool isInstanceName(StringRef Word) {
  const StringRef Name = Word.rtrim("0123456789");
  return Name.size() < Word.size() && !Name.empty() && isAlpha(Name.front()) &&
         (Name.ends_with("-") || Name.ends_with("_"));
}

/// The part of a prefix that names a process, if \p Word shows one. \p Previous
/// and \p Earlier are the two words before it, which may be empty.
static StringRef processPart(StringRef Earlier, StringRef Previous,
                             StringRef Word) {
  const bool IsFirst =
      Previous.empty() || (Earlier.empty() && isStamp(Previous));
  if (isDigit(Word.front())) {
    constexpr size_t MaxRankDigits = 5;
    const StringRef Number = Word.take_while(isDigit);
    const StringRef Key = takeBackWhile(Previous.rtrim(':'), isAlpha);
    // srun's `3:`, and `[RANK 3]`.
    const bool IsLabel = IsFirst && Word.drop_front(Number.size()) == ":" &&
                         Number.size() <= MaxRankDigits;
    return IsLabel || Key.equals_insensitive("rank") ||
                   Key.equals_insensitive("pid")
               ? Number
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
  if (isAlpha(Word.front()) && Word.ends_with("]:") &&
      isNumber(Word.rsplit('[').second.drop_back(Word.contains('[') ? 2 : 0))) {
    const char *Begin = Previous.empty() || isDigit(Previous.front())
                            ? Word.begin()
                            : Previous.begin();
    return {Begin, static_cast<size_t>(Word.end() - Begin)};
  }
  if (Word.front() == '[') {
    const auto [Inside, Rest] = Word.drop_front().split(']');
    // mpirun's `[1,3]<stderr>:`, and ROS's `[planner-3]`.
    if (Rest.starts_with("<std") || (IsFirst && isInstanceName(Inside)))
      return Inside;
    // NCCL's `node1:77:91 [0]`.
    if (isNumber(Inside) && Previous.count(':') == 2 &&
        isAlpha(Previous.front()))
      return Previous.rsplit(':').first;
  }
  // torchrun's `[default3]:` and `[rank3]:`, and Ray's `pid=77`.
  for (StringRef Rest = Word; !Rest.empty(); Rest = Rest.drop_while(isAlpha)) {
    Rest = Rest.drop_until(isAlpha);
    for (const StringRef Key : {"rank", "pid", "default"})
      if (const StringRef Number = valueOf(Rest, Key); !Number.empty())
        return Word.take_front(Number.end() - Word.begin())
            .drop_front(Rest.begin() - Word.begin());
  }
  return {};
}

uint64_t processNamedIn(StringRef Prefix) {
  uint64_t Hash = 0;
  StringRef Earlier;
  StringRef Previous;
  const auto IsBlank = [](char C) { return C == ' ' || C == '\t'; };
  while (!(Prefix = Prefix.drop_while(IsBlank)).empty()) {
    const StringRef Word = Prefix.take_until(IsBlank);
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
  for (size_t At = Text.find(Name); At != StringRef::npos;
       At = Text.find(Name, At + 1)) {
    const size_t End = At + Name.size();
    if ((At == 0 || !isIdentifierPart(Text[At - 1])) &&
        (End == Text.size() || !isIdentifierPart(Text[End])))
      return true;
  }
  return false;
}

} // namespace clang::tidy::logtidy
