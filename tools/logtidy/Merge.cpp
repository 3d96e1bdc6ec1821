//===--- Merge.cpp - logtidy merge ----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Project.h"
#include "Publisher.h"
#include "Request.h"
#include "compdb/Database.h"
#include "results/Shard.h"
#include "support/Input.h"
#include "support/Paths.h"

namespace clang::tidy::logtidy::cli {

/// Fails each result whose sources are not those of this checkout.
static void failOutdated(MutableArrayRef<UnitResult> Results,
                         const Checkout &Folders) {
  // A generated file may spell out the path of its checkout.
  auto IsGenerated = [&](StringRef File) {
    return isUnder(File, Folders.Build) &&
           !isUnder(Folders.Sources, Folders.Build);
  };
  const std::string Here = realPath(".");
  llvm::StringMap<std::string> Digests;
  for (UnitResult &Result : Results) {
    for (const auto &[File, Digest] : Result.Sources) {
      auto [Current, IsNew] = Digests.try_emplace(File);
      if (IsNew)
        Current->second = digestFile(File);
      // The machine that merges need not have every library's headers.
      if (Current->second.empty() || Current->second == Digest ||
          IsGenerated(File))
        continue;
      std::string Failure = "'" + displayPath(File, Here).str() +
                            "' changed after the shard was made";
      Result = {};
      Result.Failure = std::move(Failure);
      break;
    }
  }
}

/// A flag that is not \p Given has the value that the shards were made with.
static Overrides withDefaults(const Overrides &Given, const Overrides &Stored) {
  return {Given.Checks ? Given.Checks : Stored.Checks,
          Given.HeaderFilter ? Given.HeaderFilter : Stored.HeaderFilter,
          Given.ExtraArgs.empty() ? Stored.ExtraArgs : Given.ExtraArgs,
          Given.Excluded.empty() ? Stored.Excluded : Given.Excluded};
}

Expected<ExitStatus> runMerge(const Request &Asked) {
  Expected<Database> Commands = loadDatabase(Asked.BuildPath);
  if (!Commands)
    return Commands.takeError();
  Expected<Shard> Whole = mergeShards(Asked.Files, locateCheckout(*Commands));
  if (!Whole)
    return Whole.takeError();
  llvm::for_each(llvm::concat<std::string>(Whole->Selection,
                                           Whole->Flags.ExtraArgs,
                                           Whole->Flags.Excluded),
                 unescapePath);
  for (UnitResult &Result : Whole->Results)
    mapPaths(Result, unescapePath);
  ConfigurationFinder Configurations(withDefaults(Asked.Flags, Whole->Flags),
                                     Asked.ConfigFile);
  Expected<Plan> Work =
      planAndWarn(*Commands, Whole->Selection, Configurations);
  if (!Work)
    return Work.takeError();
  if (Work->Digest != Whole->PlanDigest ||
      Work->Units.size() != Whole->Results.size())
    return llvm::createStringError(
        "the shards were made with other files, checks or options than those "
        "of this checkout and command");
  if (!Whole->FlagsDigest.empty() && Whole->FlagsDigest != Work->FlagsDigest)
    return llvm::createStringError("the shards were made with other compiler "
                                   "flags than those in the compile database");

  Expected<Publisher> Out = Publisher::create(Asked, *Work);
  if (!Out)
    return Out.takeError();
  failOutdated(Whole->Results, Work->Folders);
  return Out->report({std::move(Whole->Results), /*FromCache=*/0});
}

} // namespace clang::tidy::logtidy::cli
