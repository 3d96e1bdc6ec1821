//===--- Settings.cpp - The options that all checks share -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "tidy/Settings.h"
#include "ast/Expressions.h"
#include "clang-tidy/utils/OptionsUtils.h"
#include "loggers/Conventions.h"
#include "llvm/Support/YAMLParser.h"

namespace clang::tidy::logtidy {

void Settings::reportBadValue(ClangTidyContext &Context, StringRef Option,
                              const Twine &Problem) {
  Problems.push_back(
      ("invalid value for option 'logtidy." + Option + "': " + Problem).str());
  Context.configurationDiag("%0", DiagnosticIDs::Error) << Problems.back();
}

/// Makes `forwardGpu` and `Forward_gpu` the same name.
static std::string foldName(StringRef Name) {
  std::string Folded = Name.lower();
  llvm::erase(Folded, '_');
  return Folded;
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

  for (const StringRef Name : defaultEntryPoints())
    addGlob(EntryPoints, foldName(Name), "EntryPoints", Context);
  for (const StringRef Name :
       utils::options::parseStringList(Read("EntryPoints"))) {
    const size_t Before = EntryPoints.size();
    addGlob(EntryPoints, foldName(Name), "EntryPoints", Context);
    if (EntryPoints.size() > Before)
      EntryPoints.back().Written = Name;
  }

  for (StringRef Path : utils::options::parseStringList(Read("ExcludePaths"))) {
    const StringRef Sign = Path.consume_front("-") ? "-" : "";
    Path.consume_front("./");
    // A pattern names whole components, and a folder stands for what it holds.
    addGlob(
        ExcludedPaths,
        (Sign + (Path.starts_with("/") ? "" : "*/") + Path.rtrim('/') + "/*")
            .str(),
        "ExcludePaths", Context);
  }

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

void Settings::addGlob(std::vector<Glob> &To, StringRef Text, StringRef Option,
                       ClangTidyContext &Context) {
  const bool Adds = !Text.consume_front("-");
  Text.consume_front("::");
  llvm::Expected<llvm::GlobPattern> Pattern =
      llvm::GlobPattern::create(GlobTexts.emplace_back(Text));
  if (Pattern)
    To.push_back({std::move(*Pattern), Adds, Text.contains("::")});
  else
    reportBadValue(Context, Option,
                   "'" + Text + "': " + toString(Pattern.takeError()));
}

void Settings::store(ClangTidyOptions::OptionMap &Options) const {
  for (const auto &[Key, Value] : Raw)
    Options[Key] = StringRef(Value);
}

bool Settings::Glob::matches(const FunctionDecl &Function,
                             StringRef FoldedName) const {
  if (!IsQualified)
    return Pattern.match(FoldedName);
  // `Layer::run` also matches `engine::Layer::run`.
  const std::string Qualified = foldName(qualifiedNameOf(Function));
  for (StringRef Rest = Qualified; !Rest.empty();
       Rest = Rest.split("::").second)
    if (Pattern.match(Rest))
      return true;
  return false;
}

std::optional<bool> Settings::isEntryPoint(const FunctionDecl &Function) const {
  const std::string Name = foldName(Function.getNameAsString());
  for (const Glob &Entry : llvm::reverse(EntryPoints))
    if (Entry.matches(Function, Name))
      return Entry.Adds;
  return std::nullopt;
}

std::map<std::string, bool>
Settings::matchEntryPoints(ArrayRef<const FunctionDecl *> Functions) const {
  std::map<std::string, bool> Matches;
  for (const Glob &Entry : EntryPoints)
    if (Entry.Adds && !Entry.Written.empty())
      Matches[Entry.Written] =
          llvm::any_of(Functions, [&](const FunctionDecl *Function) {
            return Entry.matches(*Function,
                                 foldName(Function->getNameAsString()));
          });
  return Matches;
}

bool Settings::isExcluded(StringRef Path) const {
  for (const Glob &Entry : llvm::reverse(ExcludedPaths))
    if (Entry.Pattern.match((Path + "/").str()))
      return Entry.Adds;
  return false;
}

} // namespace clang::tidy::logtidy
