//===--- Vocabulary.cpp - The word lists ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "vocabulary/Vocabulary.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/YAMLTraits.h"

LLVM_YAML_IS_STRING_MAP(std::string)

namespace clang::tidy::logtidy {

WordFile::WordFile(llvm::StringRef YAML) {
  llvm::yaml::Input Reader(YAML);
  Reader >> Lists;
}

PhraseList WordFile::list(llvm::StringRef Name) const {
  const auto Found = Lists.find(Name.str());
  if (Found == Lists.end())
    llvm::report_fatal_error("logtidy has no word list '" + Name + "'");
  return PhraseList(Found->second);
}

const NameVocabulary &names() {
  static const NameVocabulary Vocabulary{
#include "Names.inc"
  };
  return Vocabulary;
}

const TextVocabulary &phrases() {
  static const TextVocabulary Vocabulary{
#include "Phrases.inc"
  };
  return Vocabulary;
}

} // namespace clang::tidy::logtidy
