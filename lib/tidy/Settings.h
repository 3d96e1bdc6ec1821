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
#include "policy/Selection.h"
#include "vocabulary/Words.h"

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
  const EntryPoints &entryPoints() const { return Entries; }
  bool isExcluded(StringRef Path) const { return Excluded.contains(Path); }

private:
  void reportBadValue(ClangTidyContext &Context, StringRef Option,
                      const Twine &Problem);

  llvm::StringMap<std::string> Raw;
  std::vector<std::string> Problems;
  LoggerCatalogue Loggers;
  FrameworkCatalogue Frameworks;
  EntryPoints Entries;
  ExcludedPaths Excluded;
  PhraseList FallbackWording;
  bool ReportDebug = true;
  Confidence Least = Confidence::High;
  std::string IndexFile;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_TIDY_SETTINGS_H
