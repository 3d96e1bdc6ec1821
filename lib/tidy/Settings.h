//===--- Settings.h - The options that all checks share ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_TIDY_SETTINGS_H
#define LOGTIDY_TIDY_SETTINGS_H

#include "clang-tidy/ClangTidyCheck.h"
#include "loggers/Logger.h"
#include "vocabulary/Words.h"
#include "llvm/Support/GlobPattern.h"

namespace clang::tidy::logtidy {

/// The `logtidy.*` options. A bad value is reported as a configuration error,
/// and its default is used.
class Settings {
public:
  explicit Settings(ClangTidyContext &Context);

  void store(ClangTidyOptions::OptionMap &Options) const;

  /// What was reported about bad values.
  ArrayRef<std::string> problems() const { return Problems; }
  const LoggerCatalogue &loggers() const { return Loggers; }
  const PhraseList &fallbackWording() const { return FallbackWording; }
  bool reportsDebug() const { return ReportDebug; }
  StringRef indexFile() const { return IndexFile; }
  bool isEntryPoint(const FunctionDecl &Function) const;
  bool isExcluded(StringRef Path) const;

private:
  struct Glob {
    llvm::GlobPattern Pattern;
    /// False for an entry that starts with `-`.
    bool Adds;
    bool IsQualified;
  };

  void reportBadValue(ClangTidyContext &Context, StringRef Option,
                      const Twine &Problem);
  void addGlob(std::vector<Glob> &To, StringRef Text, StringRef Option,
               ClangTidyContext &Context);

  llvm::StringMap<std::string> Raw;
  std::vector<std::string> Problems;
  /// The patterns refer to their text.
  std::deque<std::string> GlobTexts;
  LoggerCatalogue Loggers;
  std::vector<Glob> EntryPoints;
  std::vector<Glob> ExcludedPaths;
  PhraseList FallbackWording;
  bool ReportDebug = true;
  std::string IndexFile;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_TIDY_SETTINGS_H
