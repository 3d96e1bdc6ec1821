//===--- Words.cpp - Matching names and text by word ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "vocabulary/Words.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

using llvm::ArrayRef;
using llvm::StringRef;

/// Whether a camel-case word starts at \p Index, as in `useGpu` or `GPUCount`.
static bool startsWord(StringRef Text, size_t Index) {
  if (Index == 0 || !llvm::isUpper(Text[Index]))
    return false;
  return llvm::isLower(Text[Index - 1]) ||
         (Index + 1 < Text.size() && llvm::isLower(Text[Index + 1]));
}

Words::Words(StringRef Text) {
  bool InWord = false;
  for (size_t I = 0; I < Text.size(); ++I) {
    const char Letter = Text[I];
    if (!llvm::isAlpha(Letter)) {
      InWord = InWord && Letter == '\'';
      continue;
    }
    if (!InWord || startsWord(Text, I))
      List.emplace_back();
    List.back() += llvm::toLower(Letter);
    InWord = true;
  }
}

Words Words::ofProse(StringRef Text) {
  const auto IsInToken = [](char C) {
    return llvm::isAlnum(C) || C == '_' || C == '\'';
  };
  Words Prose("");
  while (!(Text = Text.drop_until(IsInToken)).empty()) {
    const StringRef Token = Text.take_while(IsInToken);
    Text = Text.drop_front(Token.size());
    // An identifier stays as one word, so that no phrase matches across it.
    const Words Parts(Token);
    if (!Parts.empty())
      Prose.List.push_back(Parts.size() == 1 && !Token.contains('_')
                               ? Parts.front().str()
                               : "_" + Token.str());
  }
  return Prose;
}

bool Words::contains(StringRef Word) const {
  return llvm::is_contained(List, Word);
}

PhraseList::PhraseList(StringRef Phrases) {
  llvm::SmallVector<StringRef> Entries;
  llvm::SplitString(Phrases, Entries, ",;");
  for (const StringRef Entry : Entries) {
    const Words Parts(Entry);
    if (Parts.empty())
      continue;
    Phrase Parsed;
    for (const StringRef Part : llvm::split(Entry, ' ')) {
      const Words Inner(Part);
      llvm::append_range(Parsed, Inner.all());
      if (!Inner.empty() && Part.ends_with("*"))
        Parsed.back() += '*';
    }
    ByPrefix[Parts.front().take_front(2)].push_back(std::move(Parsed));
  }
}

static bool matchesWord(StringRef Pattern, StringRef Word) {
  return Pattern.consume_back("*") ? Word.starts_with(Pattern)
                                   : Word == Pattern;
}

bool PhraseList::begins(ArrayRef<std::string> Text) const {
  if (Text.empty())
    return false;
  const auto Bucket = ByPrefix.find(StringRef(Text.front()).take_front(2));
  return Bucket != ByPrefix.end() &&
         llvm::any_of(Bucket->second, [&](const Phrase &Wanted) {
           return Wanted.size() <= Text.size() &&
                  std::equal(Wanted.begin(), Wanted.end(), Text.begin(),
                             matchesWord);
         });
}

bool PhraseList::occursIn(const Words &Text) const {
  for (ArrayRef<std::string> Rest = Text.all(); !Rest.empty();
       Rest = Rest.drop_front())
    if (begins(Rest))
      return true;
  return false;
}

bool PhraseList::contains(StringRef Word) const {
  const std::string Only = Word.str();
  return begins(Only);
}

} // namespace clang::tidy::logtidy
