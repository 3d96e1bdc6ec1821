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

/// The lines of \p File that are neither empty nor comments.
static std::vector<llvm::StringRef> entriesOf(llvm::StringRef File) {
  std::vector<llvm::StringRef> Entries;
  for (const llvm::StringRef Line : llvm::split(File, '\n'))
    if (!Line.empty() && !Line.starts_with("#"))
      Entries.push_back(Line);
  return Entries;
}

std::vector<llvm::StringRef> defaultEntryPoints() {
  return entriesOf(
#include "EntryPoints.inc"
  );
}

bool isFrameworkHeader(llvm::StringRef Path) {
  static const std::vector<llvm::StringRef> Folders = entriesOf(
#include "FrameworkHeaders.inc"
  );
  // This is asked of every declaration, and StringRef's searches are slower.
  constexpr std::string_view Root = "include/";
  std::string_view Below = Path;
  for (size_t At = 0; (At = Below.find(Root)) != std::string_view::npos;)
    Below.remove_prefix(At + Root.size());
  return Below.size() < Path.size() &&
         llvm::any_of(
             Folders,
             [&](llvm::StringRef Folder) {
               return llvm::StringRef(Below).starts_with(Folder);
             });
}

} // namespace clang::tidy::logtidy
