//===--- Settings.h - The options that all checks share ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_TIDY_SETTINGS_H
#define LOGTIDY_TIDY_SETTINGS_H

#include "clang-tidy/ClangTidyCheck.h"
#include "loggers/Framework.h"
#include "loggers/Logger.h"
#include "policy/Confidence.h"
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
  const FrameworkCatalogue &frameworks() const { return Frameworks; }
  const PhraseList &fallbackWording() const { return FallbackWording; }
  bool reportsDebug() const { return ReportDebug; }
  /// The least confidence that is reported.
  Confidence confidence() const { return Least; }
  StringRef indexFile() const { return IndexFile; }
  /// Absent if no glob adds the name or removes it.
  std::optional<bool> isEntryPoint(const FunctionDecl &Function) const;
  /// The entry points that the user named, and whether each is among \p
  /// Functions.
  std::map<std::string, bool>
  matchEntryPoints(ArrayRef<const FunctionDecl *> Functions) const;
  bool isExcluded(StringRef Path) const;

private:
  struct Glob {
    llvm::GlobPattern Pattern;
    /// False for an entry that starts with `-`.
    bool Adds;
    bool IsQualified;
    /// As the user wrote it; empty for a built-in one.
    std::string Written = {};

    bool matches(const FunctionDecl &Function, StringRef FoldedName) const;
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
  FrameworkCatalogue Frameworks;
  std::vector<Glob> EntryPoints;
  std::vector<Glob> ExcludedPaths;
  PhraseList FallbackWording;
  bool ReportDebug = true;
  Confidence Least = Confidence::High;
  std::string IndexFile;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_TIDY_SETTINGS_H
