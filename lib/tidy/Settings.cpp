//===--- Settings.cpp - The options that all checks share -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "tidy/Settings.h"
#include "llvm/Support/YAMLParser.h"

namespace clang::tidy::logtidy {

void Settings::reportBadValue(ClangTidyContext &Context, StringRef Option,
                              const Twine &Problem) {
  Problems.push_back(
      ("invalid value for option 'logtidy." + Option + "': " + Problem).str());
  Context.configurationDiag("%0", DiagnosticIDs::Error) << Problems.back();
}

Settings::Settings(ClangTidyContext &Context) {
  const ClangTidyOptions::OptionMap &Options =
      Context.getOptions().CheckOptions;
  const auto Read = [&](StringRef Name, StringRef Default = "") -> StringRef {
    const std::string Key = ("logtidy." + Name).str();
    // This is what makes an option known to --verify-config.
    if (llvm::StringSet<> *Known = Context.getOptionsCollector())
      Known->insert(Key);
    const auto Found = Options.find(Key);
    return Raw[Key] =
               Found == Options.end() ? Default.str() : Found->second.Value;
  };

  if (const StringRef Version = Read("Version", "1"); Version != "1")
    reportBadValue(Context, "Version",
                   "this logtidy reads version 1, not '" + Version + "'");

  if (llvm::Error Problem = Loggers.add(Read("Loggers")))
    reportBadValue(Context, "Loggers", toString(std::move(Problem)));
  if (llvm::Error Problem = Frameworks.add(Read("Frameworks")))
    reportBadValue(Context, "Frameworks", toString(std::move(Problem)));
  if (llvm::Error Problem = Entries.add(Read("EntryPoints")))
    reportBadValue(Context, "EntryPoints", toString(std::move(Problem)));
  if (llvm::Error Problem = Excluded.add(Read("ExcludePaths")))
    reportBadValue(Context, "ExcludePaths", toString(std::move(Problem)));

  const StringRef Debug = Read("ReportDebug", "true");
  if (const std::optional<bool> Parsed = llvm::yaml::parseBool(Debug);
      Parsed || Debug == "0" || Debug == "1")
    ReportDebug = Parsed.value_or(Debug == "1");
  else
    reportBadValue(Context, "ReportDebug",
                   "'" + Debug + "' is neither true nor false");

  const StringRef Wanted = Read("Confidence", nameOf(Least));
  if (const std::optional<Confidence> Parsed = parseConfidence(Wanted))
    Least = *Parsed;
  else
    reportBadValue(Context, "Confidence",
                   "'" + Wanted + "' is neither high nor low");

  FallbackWording = PhraseList(Read("FallbackWording"));
  IndexFile = Read("Index");
}

void Settings::store(ClangTidyOptions::OptionMap &Options) const {
  for (const auto &[Key, Value] : Raw)
    Options[Key] = StringRef(Value);
}

} // namespace clang::tidy::logtidy
