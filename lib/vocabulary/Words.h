//===--- Words.h - Matching names and text by word --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_VOCABULARY_WORDS_H
#define LOGTIDY_VOCABULARY_WORDS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace clang::tidy::logtidy {

/// The lower-case words of an identifier or a message. `canUseFP8Gemm` and
/// "can use fp8 gemm" have the same ones; digits and apostrophes are dropped.
class Words {
public:
  explicit Words(llvm::StringRef Text);

  /// The words of a sentence, without those within identifiers.
  static Words ofProse(llvm::StringRef Text);

  llvm::ArrayRef<std::string> all() const { return List; }
  size_t size() const { return List.size(); }
  bool empty() const { return List.empty(); }
  llvm::StringRef front() const {
    return empty() ? "" : llvm::StringRef(List.front());
  }
  llvm::StringRef back() const {
    return empty() ? "" : llvm::StringRef(List.back());
  }
  bool contains(llvm::StringRef Word) const;

private:
  llvm::SmallVector<std::string, 4> List;
};

/// A set of phrases, each a run of words. A word that ends in `*` is a stem.
class PhraseList {
public:
  PhraseList() = default;
  /// \p Phrases are separated by commas or semicolons.
  explicit PhraseList(llvm::StringRef Phrases);

  bool occursIn(const Words &Text) const;
  bool occursIn(llvm::StringRef Text) const { return occursIn(Words(Text)); }
  /// Whether \p Word alone is one of the phrases.
  bool contains(llvm::StringRef Word) const;
  /// Whether the words of \p Text start with one of the phrases.
  bool begins(llvm::ArrayRef<std::string> Text) const;

private:
  using Phrase = llvm::SmallVector<std::string, 2>;
  /// Phrases by their first two letters, so that a look-up compares few.
  llvm::StringMap<std::vector<Phrase>> ByPrefix;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_VOCABULARY_WORDS_H
