//===--- Run.cpp - The check and merge commands ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Run.h"
#include "Database.h"
#include "Input.h"
#include "Paths.h"
#include "Publisher.h"
#include "Shard.h"

namespace clang::tidy::logtidy::cli {

static Batch analyseAsAsked(const Request &Asked, const Plan &Work) {
  if (!Asked.UseCache)
    return analyse(Work.Units, Asked.Parsing, nullptr);
  Cache Stored(Asked.CacheFolder.empty()
                   ? absolutePath(".cache/logtidy", Work.Folders.Build)
                   : Asked.CacheFolder);
  return analyse(Work.Units, Asked.Parsing, &Stored);
}

static Expected<ExitStatus> runShard(const Request &Asked, Plan Work) {
  Expected<ShardNumber> Number = ShardNumber::parse(*Asked.Shard);
  if (!Number)
    return Number.takeError();
  if (Asked.Output.empty())
    return llvm::createStringError("--shard needs --output=SHARD_FILE");
  if (Asked.Fix || Asked.BaselineToWrite || Asked.IndexToWrite)
    return llvm::createStringError(
        "a shard sees only part of the program: give --fix, --fix-notes, "
        "--write-baseline and --write-index to 'logtidy merge'");

  std::vector<Unit> All = std::exchange(Work.Units, {});
  for (auto &&[Position, U] : llvm::enumerate(All))
    if (Number->holds(Position))
      Work.Units.push_back(std::move(U));
  Batch Done = analyseAsAsked(Asked, Work);
  const ExitStatus Status = reportShard(*Asked.Shard, Work, Done);

  Shard Part{*Number,
             Work.Folders,
             Asked.Checks.value_or(""),
             {},
             Work.Digest,
             std::move(Done.Results),
             Work.FlagsDigest};
  for (const std::string &File : Asked.Files)
    Part.Selection.push_back(realPath(File));
  if (llvm::Error Error = writeShard(Asked.Output, Part))
    return Error;
  return Status;
}

Expected<ExitStatus> runCheck(const Request &Asked) {
  Expected<Database> Commands = loadDatabase(Asked.BuildPath);
  if (!Commands)
    return Commands.takeError();
  ConfigurationFinder Configurations(Asked.Checks.value_or(""),
                                     Asked.ConfigFile);
  Expected<Plan> Work = makePlan(*Commands, Asked.Files, Configurations);
  if (!Work)
    return Work.takeError();
  if (Asked.Shard)
    return runShard(Asked, std::move(*Work));

  Expected<Publisher> Out = Publisher::create(Asked, *Work);
  if (!Out)
    return Out.takeError();
  return Out->report(analyseAsAsked(Asked, *Work));
}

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

Expected<ExitStatus> runMerge(const Request &Asked) {
  Expected<Database> Commands = loadDatabase(Asked.BuildPath);
  if (!Commands)
    return Commands.takeError();
  Expected<Shard> Whole = mergeShards(Asked.Files, locateCheckout(*Commands));
  if (!Whole)
    return Whole.takeError();
  ConfigurationFinder Configurations(Asked.Checks.value_or(Whole->Checks),
                                     Asked.ConfigFile);
  Expected<Plan> Work = makePlan(*Commands, Whole->Selection, Configurations);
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
