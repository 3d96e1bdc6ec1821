//===--- Conventions.cpp - What a name says by convention -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "loggers/Conventions.h"
#include "vocabulary/Vocabulary.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

std::optional<Level> levelInName(const Words &Name) {
  const NameVocabulary &Names = names();
  const std::pair<const PhraseList &, Level> Levels[] = {
      {Names.TraceLevel, Level::Trace}, {Names.DebugLevel, Level::Debug},
      {Names.InfoLevel, Level::Info},   {Names.WarningLevel, Level::Warning},
      {Names.ErrorLevel, Level::Error}, {Names.FatalLevel, Level::Fatal}};
  // The last one counts: in `VLOG_WARN`, the first word names the library.
  for (size_t Count = 1; Count <= Name.size(); ++Count)
    for (const auto &[Spellings, Meaning] : Levels)
      if (Spellings.begins(Name.all().take_back(Count)))
        return Meaning;
  return std::nullopt;
}

Limit limitInName(llvm::StringRef Name) {
  const Words Parts(Name);
  if (names().Once.occursIn(Parts))
    return Parts.contains("per") ? Limit::OncePerKey : Limit::Once;
  return names().RateLimit.occursIn(Parts) ? Limit::Rate : Limit::None;
}

std::vector<llvm::StringRef> defaultEntryPoints() {
  static constexpr llvm::StringRef File{
#include "EntryPoints.inc"
  };
  std::vector<llvm::StringRef> Globs;
  for (const llvm::StringRef Line : llvm::split(File, '\n'))
    if (!Line.empty() && !Line.starts_with("#"))
      Globs.push_back(Line);
  return Globs;
}

} // namespace clang::tidy::logtidy
