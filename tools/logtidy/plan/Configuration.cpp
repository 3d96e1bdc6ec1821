//===--- Configuration.cpp - Reads .clang-tidy files ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "plan/Configuration.h"
#include "clang-tidy/ClangTidyCheck.h"
#include "clang-tidy/GlobList.h"
#include "plan/TidySession.h"
#include "policy/Checks.h"
#include "support/Input.h"
#include "support/LLVMCompat.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"

namespace clang::tidy::logtidy::cli {

namespace path = llvm::sys::path;

/// Counts open brackets, and the dashes that open lists within a line. Nesting
/// by indentation takes so much room that the limit on size bounds it.
static bool nestsTooDeeply(StringRef YAML) {
  size_t Depth = 0;
  for (StringRef Line : llvm::split(YAML, '\n')) {
    if (Line.take_front(Line.find_first_not_of("-?: \t")).count('-') +
            Line.count("? ") >
        MaxNesting)
      return true;
    for (const char C : Line) {
      Depth += C == '[' || C == '{';
      Depth -= Depth > 0 && (C == ']' || C == '}');
      if (Depth > MaxNesting)
        return true;
    }
  }
  return false;
}

static Expected<ClangTidyOptions> readOptions(StringRef Path,
                                              const llvm::StringSet<> &Known) {
  const Input In("configuration", Path, /*MaxMiB=*/1);
  Expected<std::string> Text = In.readText();
  if (!Text)
    return Text.takeError();
  if (nestsTooDeeply(*Text))
    return In.error("nests deeper than the limit of " + Twine(MaxNesting));

  std::string Complaint;
  llvm::ErrorOr<ClangTidyOptions> Options = parseConfigurationWithDiags(
      llvm::MemoryBufferRef(*Text, Path), [&](const llvm::SMDiagnostic &D) {
        if (Complaint.empty())
          Complaint =
              ("line " + Twine(D.getLineNo()) + ": " + D.getMessage()).str();
      });
  if (!Options)
    return In.error("is malformed: " + Complaint);

  for (const std::optional<std::string> &Pattern :
       {Options->HeaderFilterRegex, Options->ExcludeHeaderFilterRegex})
    if (Pattern && !Pattern->empty() &&
        !llvm::Regex(*Pattern).isValid(Complaint))
      return In.error("has the invalid header filter '" + *Pattern +
                      "': " + Complaint);
  for (StringRef Name : Options->CheckOptions.keys())
    if (Name.starts_with("logtidy") && !Known.contains(Name))
      return In.error("sets the unknown option '" + Name + "'");
  return std::move(*Options);
}

ConfigurationFinder::ConfigurationFinder(StringRef Checks, StringRef File)
    : ExtraChecks(Checks), ConfigFile(File) {
  for (const auto &Module : ClangTidyModuleRegistry::entries())
    Module.instantiate()->addCheckFactories(Factories);

  // A check's options are those that its constructor asks for.
  TidySession Session(ClangTidyOptions::getDefaults());
  Session.Context.setOptionsCollector(&KnownOptions);
  for (const auto &Factory : Factories)
    Factory.getValue()(Factory.getKey(), &Session.Context);
}

Expected<ClangTidyOptions>
ConfigurationFinder::readLayers(StringRef Folder) const {
  std::vector<std::string> Files;
  if (!ConfigFile.empty())
    Files.push_back(ConfigFile);
  for (; !Folder.empty(); Folder = path::parent_path(Folder))
    if (llvm::sys::fs::is_regular_file(Folder + "/.clang-tidy"))
      Files.push_back(absolutePath(".clang-tidy", Folder));

  std::vector<ClangTidyOptions> Layers;
  for (const std::string &File : Files) {
    if (llvm::Error Error =
            readOptions(File, KnownOptions).moveInto(Layers.emplace_back()))
      return Error;
    if (!Layers.back().InheritParentConfig.value_or(false))
      break;
  }

  ClangTidyOptions Result = ClangTidyOptions::getDefaults();
  Result.HeaderFilterRegex = ".*";
  unsigned Priority = 0;
  for (const ClangTidyOptions &Layer : llvm::reverse(Layers))
    Result.mergeWith(Layer, ++Priority);
  return Result;
}

llvm::Error ConfigurationFinder::selectChecks(Configuration &Result) const {
  auto Matching = [&](StringRef Globs) {
    const GlobList Filter(Globs);
    std::vector<std::string> Names;
    for (const CheckInfo &Check : allChecks())
      if (Filter.contains(Check.Name))
        Names.emplace_back(Check.Name);
    return Names;
  };
  auto Unknown = [&](StringRef Glob) {
    return llvm::createStringError("'" + Glob +
                                   "' matches no check; the checks are " +
                                   llvm::join(Matching("*"), ", "));
  };

  // A configuration may name clang-tidy's own checks too. The flag may not.
  const GlobList Extra(ExtraChecks);
  for (const auto &Item : Extra.getItems())
    if (!Item.Text.empty() && Item.IsPositive && Matching(Item.Text).empty())
      return Unknown(Item.Text);

  std::string Globs = Result.Options.Checks.value_or("") + "," + ExtraChecks;
  bool EnablesAny = false;
  const GlobList All(Globs);
  for (const auto &Item : All.getItems()) {
    if (!Item.IsPositive)
      continue;
    if (!Matching(Item.Text).empty())
      EnablesAny = true;
    else if (Item.Text.starts_with("logtidy"))
      return Unknown(Item.Text);
  }
  Result.Checks =
      Matching(EnablesAny ? Globs : recommendedChecks() + "," + Globs);
  return llvm::Error::success();
}

/// Lets the checks read their options, and complain of the values.
llvm::Error ConfigurationFinder::checkValues(const ClangTidyOptions &Options,
                                             StringRef Folder) const {
  TidySession Session(Options);
  Factories.createChecks(&Session.Context);
  const std::vector<ClangTidyError> Complaints = Session.Consumer.take();
  if (Complaints.empty())
    return llvm::Error::success();
  return llvm::createStringError(
      "the configuration for '" + Folder +
      "' is wrong: " + Complaints.front().Message.Message);
}

static std::string digestOf(const ClangTidyOptions &Options) {
  std::vector<std::string> Settings;
  for (const auto &Option : Options.CheckOptions)
    if (Option.getKey().starts_with("logtidy") ||
        !Option.getKey().contains('.'))
      Settings.push_back(
          (Option.getKey() + "=" + Option.getValue().Value).str());
  llvm::sort(Settings);
  Settings.insert(Settings.end(),
                  {*Options.Checks, *Options.HeaderFilterRegex,
                   Options.ExcludeHeaderFilterRegex.value_or(""),
                   Options.SystemHeaders.value_or(false) ? "system" : ""});
  return digest(llvm::join(Settings, StringRef("\0", 1)));
}

Expected<const Configuration &> ConfigurationFinder::find(StringRef Source) {
  const std::string Folder = path::parent_path(Source).str();
  if (auto Found = ByFolder.find(Folder); Found != ByFolder.end())
    return Found->second;

  Configuration Result;
  if (llvm::Error Error = readLayers(Folder).moveInto(Result.Options))
    return Error;
  if (llvm::Error Error = selectChecks(Result))
    return Error;
  Result.Options.Checks = "-*," + llvm::join(Result.Checks, ",");
  // The exit status tells of findings, and the run makes its own index.
  Result.Options.WarningsAsErrors = "";
  Result.Options.CheckOptions.erase("logtidy.Index");
  if (llvm::Error Error = checkValues(Result.Options, Folder))
    return Error;
  ClangTidyOptions::OptionMap &Values = Result.Options.CheckOptions;
  Result.Least = parseConfidence(Values["logtidy.Confidence"].Value)
                     .value_or(Result.Least);
  Values.erase("logtidy.Confidence");
  Result.Digest = digestOf(Result.Options);
  return ByFolder[Folder] = std::move(Result);
}

} // namespace clang::tidy::logtidy::cli
