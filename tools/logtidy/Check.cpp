//===--- Check.cpp - logtidy check ----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Project.h"
#include "Publisher.h"
#include "Request.h"
#include "results/Shard.h"
#include "support/Paths.h"

namespace clang::tidy::logtidy::cli {

static Expected<ExitStatus> runShard(Request Asked, Plan Work) {
  Expected<ShardNumber> Number = ShardNumber::parse(*Asked.Shard);
  if (!Number)
    return Number.takeError();
  if (Asked.Command)
    return llvm::createStringError(
        "a shard needs a compile database; 'logtidy summarise' takes flags");
  if (Asked.Output.empty())
    return llvm::createStringError("--shard needs --output=SHARD_FILE");
  if (Asked.Fix || Asked.DryRun || Asked.FixesToWrite ||
      Asked.BaselineToWrite || Asked.IndexToWrite || !Asked.Logs.empty())
    return llvm::createStringError(
        "a shard sees only part of the program: give --log, --fix, "
        "--fix-notes, --dry-run, --export-fixes, "
        "--write-baseline and --write-index to 'logtidy merge'");

  std::vector<PlannedUnit> All = std::exchange(Work.Units, {});
  for (auto &&[Position, U] : llvm::enumerate(All))
    if (Number->holds(Position))
      Work.Units.push_back(std::move(U));
  Asked.Parsing.KeepDependencies = true;
  Batch Done = analyseAsAsked(Asked, Work);
  const ExitStatus Status = reportShard(*Asked.Shard, Work, Done);

  Shard Part{*Number,          Work.Folders,
             Asked.Flags,      {},
             Work.Digest,      std::move(Done.Results),
             Work.FlagsDigest, std::move(Done.RestsOn)};
  for (const std::string &File : Asked.Files)
    Part.Selection.push_back(realPath(File));
  if (llvm::Error Error = writeShard(Asked.Output, std::move(Part)))
    return Error;
  return Status;
}

Expected<ExitStatus> runCheck(const Request &Asked) {
  ConfigurationFinder Configurations(Asked.Flags, Asked.ConfigFile);
  Expected<Plan> Work = planAsAsked(Asked, Asked.Files, Configurations);
  if (!Work)
    return Work.takeError();
  if (Asked.Shard)
    return runShard(Asked, std::move(*Work));

  Expected<Publisher> Out = Publisher::create(Asked, *Work);
  if (!Out)
    return Out.takeError();
  return Out->report(analyseAsAsked(Asked, *Work));
}

} // namespace clang::tidy::logtidy::cli
