//===--- Plan.cpp - Which files to parse, and how -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "plan/Plan.h"
#include "compdb/ParseCommand.h"
#include "compdb/Shell.h"
#include "policy/Checks.h"
#include "support/Input.h"
#include "support/Paths.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace clang::tidy::logtidy::cli {

namespace path = llvm::sys::path;

std::string PlannedUnit::flagsKey() const {
  std::string Key = Directory;
  for (const std::string &Word : ArrayRef(Command).drop_back(!Command.empty()))
    Key += '\0' + Word;
  for (const DevicePass &Pass : DevicePasses)
    Key += '\0' + Pass.Name;
  return Key;
}

Checkout locateCheckout(const Database &Commands) {
  std::string Sources;
  for (const CompileEntry &Entry : Commands.Entries) {
    const std::string File = realPath(Entry.File, Entry.Directory);
    if (!isUnder(File, Commands.Folder))
      Sources = Sources.empty() ? path::parent_path(File).str()
                                : commonAncestor(Sources, File).str();
  }
  return {Sources.empty() ? Commands.Folder : Sources, Commands.Folder};
}

static std::string portableName(StringRef File, const Checkout &Folders) {
  if (isUnder(File, Folders.Build))
    return "build:" + relativePath(File, Folders.Build);
  return "source:" + relativePath(File, Folders.Sources);
}

/// What is left of \p Command without the paths, which differ between machines.
static std::string portableFlags(ArrayRef<std::string> Command) {
  std::string Flags;
  // The machine that merges need not have the toolkit that these come from.
  static const llvm::Regex OfToolkit("^(-isystem$|--(cuda|rocm)-path=|-D$)|"
                                     "__CUDA(CC_VER|_API_VER|_ARCH_LIST)_");
  for (const StringRef Word : llvm::drop_begin(Command, !Command.empty()))
    if (!Word.starts_with("/") && !OfToolkit.match(Word))
      Flags += Word.split('/').first.str() + '\0';
  return Flags;
}

/// Sorts the units, drops exact repeats, and digests the rest.
static void putInOrder(Plan &Result) {
  std::map<std::string, std::vector<PlannedUnit>> ByName;
  for (PlannedUnit &U : Result.Units) {
    std::vector<PlannedUnit> &Variants =
        ByName[portableName(U.File, Result.Folders)];
    if (llvm::none_of(Variants, [&](const PlannedUnit &Other) {
          return Other.Command == U.Command && Other.flagsKey() == U.flagsKey();
        }))
      Variants.push_back(std::move(U));
  }

  Result.Units.clear();
  std::string Listing;
  std::string Flags;
  for (auto &[Name, Variants] : ByName) {
    for (PlannedUnit &U : Variants) {
      Listing += Name + '\0' + U.Config->Digest;
      Flags += portableFlags(U.Command) + '\n';
      Result.Units.push_back(std::move(U));
    }
  }
  Result.Digest = digest(Listing);
  Result.FlagsDigest = digest(Flags);
}

namespace {

/// Turns entries into units, and counts the files that it leaves out.
class Planner {
public:
  Planner(const Database &Commands, ConfigurationFinder &Configurations,
          Plan &Result)
      : Adapter(Commands), Configurations(Configurations), Result(Result) {}

  /// Takes in \p Entry, whose file is \p File. Returns whether that is a
  /// source.
  bool add(const CompileEntry &Entry, const std::string &File);

  /// Plans the sources that have a check on. If there is none, the project's
  /// lists were written for other checks, and give way.
  llvm::Error finish();

private:
  struct Source {
    const CompileEntry *Entry;
    std::string File;
    ParseCommand Command = {};
    std::string Obstacle = {};
  };

  void adapt(Source &S, StringRef CudaPath = {}) const;
  void addUnit(Source S, const Configuration &Config);

  CommandAdapter Adapter;
  ConfigurationFinder &Configurations;
  Plan &Result;
  std::vector<Source> Sources;
  std::set<std::string> Excluded;
  std::set<std::string> Others;
};

} // namespace

void Planner::adapt(Source &S, StringRef CudaPath) const {
  if (llvm::Error Error =
          Adapter.adapt(*S.Entry, CudaPath).moveInto(S.Command)) {
    S.Command = {S.Entry->Directory};
    S.Obstacle = llvm::toString(std::move(Error));
  }
}

bool Planner::add(const CompileEntry &Entry, const std::string &File) {
  Source S{&Entry, File};
  adapt(S);
  if (S.Command.Words.empty() && S.Obstacle.empty()) {
    Others.insert(File);
    return false;
  }
  // Bazel's `external` is a link, so a file may go by two names.
  if (Result.Skipped.contains(File) ||
      Result.Skipped.contains(absolutePath(Entry.File, Entry.Directory)))
    Excluded.insert(File);
  else
    Sources.push_back(std::move(S));
  return true;
}

void Planner::addUnit(Source S, const Configuration &Config) {
  const auto Before =
      Config.Options.ExtraArgsBefore.value_or(ClangTidyOptions::ArgList());
  const auto After =
      Config.Options.ExtraArgs.value_or(ClangTidyOptions::ArgList());
  for (StringRef Flag : llvm::concat<const std::string>(Before, After))
    if (Flag.consume_front("--cuda-path="))
      adapt(S, Flag);
  if (!S.Command.Words.empty())
    S.Command.addFlags(Before, After);
  if (!S.Command.Warning.empty())
    Result.Warnings.insert(S.Command.Warning);
  Result.Checks.insert(Config.Checks.begin(), Config.Checks.end());
  Result.Units.push_back({std::move(S.File),
                          std::move(S.Command.Directory),
                          std::move(S.Command.Words),
                          std::move(S.Command.DevicePasses),
                          std::move(S.Obstacle),
                          &Config,
                          {}});
}

llvm::Error Planner::finish() {
  std::set<std::string> Unchecked;
  for (const Fallback Lists :
       {Fallback::None, Fallback::OtherChecks, Fallback::All}) {
    Unchecked.clear();
    for (const Source &S : Sources) {
      Others.erase(S.File);
      Expected<const Configuration &> Config =
          Configurations.find(S.File, Lists);
      if (!Config)
        return Config.takeError();
      if (Config->Checks.empty())
        Unchecked.insert(S.File);
      else
        addUnit(S, *Config);
    }
    if (!Result.Units.empty())
      break;
  }
  if (Result.Units.empty() && !Unchecked.empty())
    return llvm::createStringError(
        "no logtidy check is on; add '" + recommendedChecks() +
        "' to Checks in .clang-tidy, or pass it to --checks");

  Result.Unchecked = Unchecked.size();
  Result.Excluded = Excluded.size();
  for (const std::string &File : Others)
    if (Excluded.count(File) == 0)
      ++(isSourceName(File) ? Result.Uncompiled : Result.Foreign);
  Result.Warnings.insert(Configurations.warnings().begin(),
                         Configurations.warnings().end());
  return llvm::Error::success();
}

Expected<Plan> makePlan(const Database &Commands,
                        ArrayRef<std::string> Selection,
                        ConfigurationFinder &Configurations) {
  std::vector<std::string> Wanted;
  for (const std::string &Path : Selection)
    Wanted.push_back(realPath(Path));
  std::vector<bool> Matched(Wanted.size());

  Plan Result;
  Result.Folders = locateCheckout(Commands);
  if (!Commands.Warning.empty())
    Result.Warnings.insert(Commands.Warning);
  if (llvm::Error Error = Exclusions::create(Configurations.flags().Excluded)
                              .moveInto(Result.Skipped))
    return Error;
  Planner Entries(Commands, Configurations, Result);
  for (const CompileEntry &Entry : Commands.Entries) {
    const std::string File = realPath(Entry.File, Entry.Directory);
    auto Holds = [&](StringRef Path) { return isUnder(File, Path); };
    if ((Wanted.empty() || llvm::any_of(Wanted, Holds)) &&
        Entries.add(Entry, File))
      for (size_t I = 0; I < Wanted.size(); ++I)
        Matched[I] = Matched[I] || Holds(Wanted[I]);
  }
  for (size_t I = 0; I < Wanted.size(); ++I)
    if (!Matched[I])
      return llvm::createStringError(
          "'" + Selection[I] + "' matches no source file in the compile " +
          "database of '" + Commands.Folder + "'");

  if (llvm::Error Error = Entries.finish())
    return Error;
  if (Result.Units.empty() && Result.Excluded != 0)
    return llvm::createStringError("--exclude leaves no file to check");
  if (Result.Units.empty())
    return llvm::createStringError("the compile database of '" +
                                   Commands.Folder +
                                   "' lists no C, C++ or CUDA source");
  Result.IsWhole = Selection.empty() && Result.Excluded == 0;
  putInOrder(Result);
  return Result;
}

} // namespace clang::tidy::logtidy::cli
