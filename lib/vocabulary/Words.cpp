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

bool PhraseList::occursAmong(ArrayRef<std::string> Text) const {
  for (; !Text.empty(); Text = Text.drop_front()) {
    const auto Bucket = ByPrefix.find(StringRef(Text.front()).take_front(2));
    if (Bucket == ByPrefix.end())
      continue;
    for (const Phrase &Wanted : Bucket->second)
      if (Wanted.size() <= Text.size() &&
          std::equal(Wanted.begin(), Wanted.end(), Text.begin(), matchesWord))
        return true;
  }
  return false;
}

bool PhraseList::contains(StringRef Word) const {
  const std::string Only = Word.str();
  return occursAmong(Only);
}

} // namespace clang::tidy::logtidy
