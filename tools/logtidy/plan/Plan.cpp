//===--- Plan.cpp - Which files to parse, and how -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "plan/Plan.h"
#include "compdb/ParseCommand.h"
#include "policy/Checks.h"
#include "support/Input.h"
#include "support/Paths.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::logtidy::cli {

namespace path = llvm::sys::path;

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

static void addExtraArguments(std::vector<std::string> &Command,
                              const ClangTidyOptions &Options) {
  if (Options.ExtraArgsBefore)
    Command.insert(Command.begin() + 1, Options.ExtraArgsBefore->begin(),
                   Options.ExtraArgsBefore->end());
  if (Options.ExtraArgs)
    Command.insert(Command.end() - 1, Options.ExtraArgs->begin(),
                   Options.ExtraArgs->end());
}

/// What is left of \p Command without the paths, which differ between machines.
static std::string portableFlags(ArrayRef<std::string> Command) {
  std::string Flags;
  for (const StringRef Word : llvm::drop_begin(Command, !Command.empty()))
    // The machine that merges need not have the CUDA toolkit that these name.
    if (!Word.starts_with("/") && Word != "-isystem" &&
        !Word.starts_with("--cuda-path="))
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
          return Other.Directory == U.Directory && Other.Command == U.Command;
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

Expected<Plan> makePlan(const Database &Commands,
                        ArrayRef<std::string> Selection,
                        ConfigurationFinder &Configurations) {
  std::vector<std::string> Wanted;
  for (const std::string &Path : Selection)
    Wanted.push_back(realPath(Path));
  std::vector<bool> Matched(Wanted.size());

  Plan Result;
  Result.Folders = locateCheckout(Commands);
  Result.IsWhole = Selection.empty();
  const CommandAdapter Adapter(Commands);
  std::set<std::string> Unchecked;
  std::set<std::string> Foreign;
  for (const CompileEntry &Entry : Commands.Entries) {
    PlannedUnit U;
    U.File = realPath(Entry.File, Entry.Directory);
    U.Directory = Entry.Directory;
    auto Holds = [&](StringRef Path) { return isUnder(U.File, Path); };
    if (!Wanted.empty() && llvm::none_of(Wanted, Holds))
      continue;
    if (llvm::Error Error = Adapter.adapt(Entry).moveInto(U.Command))
      U.Obstacle = llvm::toString(std::move(Error));
    if (U.Command.empty() && U.Obstacle.empty()) {
      Foreign.insert(U.File);
      continue;
    }
    for (size_t I = 0; I < Wanted.size(); ++I)
      Matched[I] = Matched[I] || Holds(Wanted[I]);

    Expected<const Configuration &> Config = Configurations.find(U.File);
    if (!Config)
      return Config.takeError();
    if (Config->Checks.empty()) {
      Unchecked.insert(U.File);
      continue;
    }
    U.Config = &*Config;
    if (!U.Command.empty())
      addExtraArguments(U.Command, Config->Options);
    Result.Checks.insert(Config->Checks.begin(), Config->Checks.end());
    Result.Units.push_back(std::move(U));
  }

  for (size_t I = 0; I < Wanted.size(); ++I)
    if (!Matched[I])
      return llvm::createStringError(
          "'" + Selection[I] + "' matches no source file in the compile " +
          "database of '" + Commands.Folder + "'");
  if (Result.Units.empty() && !Unchecked.empty())
    return llvm::createStringError(
        "no logtidy check is on; add '" + recommendedChecks() +
        "' to Checks in .clang-tidy, or pass it to --checks");
  if (Result.Units.empty())
    return llvm::createStringError("the compile database of '" +
                                   Commands.Folder +
                                   "' lists no C, C++ or CUDA source");
  Result.Unchecked = Unchecked.size();
  for (const PlannedUnit &U : Result.Units)
    Foreign.erase(U.File);
  Result.Foreign = llvm::set_difference(Foreign, Unchecked).size();
  putInOrder(Result);
  return Result;
}

} // namespace clang::tidy::logtidy::cli
