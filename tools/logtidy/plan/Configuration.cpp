//===--- Configuration.cpp - Reads .clang-tidy files ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "plan/Configuration.h"
#include "clang-tidy/ClangTidyCheck.h"
#include "clang-tidy/GlobList.h"
#include "plan/ConfigFile.h"
#include "plan/TidySession.h"
#include "policy/Checks.h"
#include "support/Input.h"
#include "support/LLVMCompat.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace clang::tidy::logtidy::cli {

namespace path = llvm::sys::path;

bool Configuration::admits(StringRef Header) const {
  return (HeaderFilter.empty() || llvm::Regex(HeaderFilter).match(Header)) &&
         (ExcludeHeaderFilter.empty() ||
          !llvm::Regex(ExcludeHeaderFilter).match(Header));
}

ConfigurationFinder::ConfigurationFinder(Overrides Flags, StringRef File)
    : Flags(std::move(Flags)), ConfigFile(File) {
  for (const auto &Module : ClangTidyModuleRegistry::entries())
    Module.instantiate()->addCheckFactories(Factories);

  // A check's options are those that its constructor asks for.
  TidySession Session(ClangTidyOptions::getDefaults());
  Session.Context.setOptionsCollector(&KnownOptions);
  for (const auto &Factory : Factories)
    Factory.getValue()(Factory.getKey(), &Session.Context);
}

Expected<ClangTidyOptions> ConfigurationFinder::readLayers(StringRef Folder) {
  std::vector<std::string> Files;
  if (!ConfigFile.empty())
    Files.push_back(ConfigFile);
  for (; !Folder.empty(); Folder = path::parent_path(Folder))
    if (llvm::sys::fs::is_regular_file(Folder + "/.clang-tidy"))
      Files.push_back(absolutePath(".clang-tidy", Folder));

  std::vector<ClangTidyOptions> Layers;
  for (const std::string &File : Files) {
    std::optional<ClangTidyOptions> Layer;
    if (llvm::Error Error =
            readConfigFile(File, File == ConfigFile, Warnings).moveInto(Layer))
      return Error;
    if (!Layer)
      continue;
    for (const StringRef Name : Layer->CheckOptions.keys())
      if (Name.starts_with("logtidy") && !KnownOptions.contains(Name))
        return llvm::createStringError("the configuration '" + File +
                                       "' sets the unknown option '" + Name +
                                       "'");
    Layers.push_back(std::move(*Layer));
    if (!Layers.back().InheritParentConfig.value_or(false))
      break;
  }

  ClangTidyOptions Result = ClangTidyOptions::getDefaults();
  Result.HeaderFilterRegex = ".*";
  unsigned Priority = 0;
  for (const ClangTidyOptions &Layer : llvm::reverse(Layers))
    Result.mergeWith(Layer, ++Priority);

  ClangTidyOptions Given;
  Given.HeaderFilterRegex = Flags.HeaderFilter;
  Given.ExtraArgs = Flags.ExtraArgs;
  if (const std::string Fault = faultOfFilter(Flags.HeaderFilter.value_or(""));
      !Fault.empty())
    return llvm::createStringError(Fault);
  return Result.merge(Given, ++Priority);
}

/// The list that stands for \p Globs under \p Lists, or "" if none does. It
/// keeps those of \p Globs that turn a check of logtidy's off by name.
static std::string fallbackFor(StringRef Globs, Fallback Lists) {
  std::string Result = recommendedChecks();
  bool EnablesOthers = false;
  const GlobList List(Globs);
  for (const auto &Item : List.getItems()) {
    if (Item.Text.starts_with("logtidy")) {
      if (Item.IsPositive)
        return {};
      Result += ",-" + Item.Text.str();
    } else if (Item.IsPositive ? !Item.Text.empty() : Item.Text == "*") {
      EnablesOthers = Item.IsPositive;
    }
  }
  const Fallback Needed = EnablesOthers ? Fallback::OtherChecks : Fallback::All;
  return Lists >= Needed ? Result : "";
}

llvm::Error ConfigurationFinder::selectChecks(Configuration &Result,
                                              Fallback Lists) const {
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
  const std::string ExtraChecks = Flags.Checks.value_or("");
  const GlobList Extra(ExtraChecks);
  for (const auto &Item : Extra.getItems())
    if (!Item.Text.empty() && Item.IsPositive && Matching(Item.Text).empty())
      return Unknown(Item.Text);

  const std::string Written = Result.Options.Checks.value_or("");
  const std::string Globs = Written + "," + ExtraChecks;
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
  if (Result.Checks.empty())
    Result.Checks = Matching(fallbackFor(Written, Lists) + "," + ExtraChecks);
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

Expected<const Configuration &> ConfigurationFinder::find(StringRef Source,
                                                          Fallback Lists) {
  const std::string Folder = path::parent_path(Source).str();
  if (auto Found = ByFolder.find({Folder, Lists}); Found != ByFolder.end())
    return Found->second;

  Configuration Result;
  if (llvm::Error Error = readLayers(Folder).moveInto(Result.Options))
    return Error;
  if (llvm::Error Error = selectChecks(Result, Lists))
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
  // `checkValues` has accepted both.
  llvm::cantFail(Result.Entries.add(Values["logtidy.EntryPoints"].Value));
  llvm::cantFail(Result.Excluded.add(Values["logtidy.ExcludePaths"].Value));
  Values.erase("logtidy.EntryPoints");
  Values.erase("logtidy.ExcludePaths");
  Result.ParseDigest = digestOf(Result.Options);
  Result.HeaderFilter = *std::exchange(Result.Options.HeaderFilterRegex, ".*");
  Result.ExcludeHeaderFilter =
      std::exchange(Result.Options.ExcludeHeaderFilterRegex, "").value_or("");
  return ByFolder[{Folder, Lists}] = std::move(Result);
}

} // namespace clang::tidy::logtidy::cli
