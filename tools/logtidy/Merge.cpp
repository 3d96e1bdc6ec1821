//===--- Merge.cpp - logtidy merge ----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Project.h"
#include "Publisher.h"
#include "Request.h"
#include "compdb/Database.h"
#include "report/Coverage.h"
#include "results/Shard.h"
#include "results/SourceSummary.h"
#include "support/Paths.h"
#include "support/Printable.h"

namespace clang::tidy::logtidy::cli {

static Expected<ExitStatus> mergeSummaries(const Request &Asked) {
  const Overrides &Flags = Asked.Flags;
  if (Asked.Revision || Flags.Checks || Flags.HeaderFilter ||
      !Flags.ExtraArgs.empty() || !Asked.ConfigFile.empty())
    return llvm::createStringError(
        "summaries cannot be parsed again for --diff; and --checks, "
        "--config-file, --extra-arg and --header-filter are for 'logtidy "
        "summarise'");
  SummarisedProgram Whole;
  if (llvm::Error Error =
          Exclusions::create(Flags.Excluded).moveInto(Whole.Work.Skipped))
    return Error;
  if (llvm::Error Error = readSourceSummaries(Asked.Files, Whole))
    return Error;
  Expected<Publisher> Out = Publisher::create(Asked, Whole.Work);
  if (!Out)
    return Out.takeError();
  return Out->report({std::move(Whole.Results)});
}

/// A flag that is not \p Given has the value that the shards were made with.
static Overrides withDefaults(const Overrides &Given, const Overrides &Stored) {
  return {Given.Checks ? Given.Checks : Stored.Checks,
          Given.HeaderFilter ? Given.HeaderFilter : Stored.HeaderFilter,
          Given.ExtraArgs.empty() ? Stored.ExtraArgs : Given.ExtraArgs,
          Given.Excluded.empty() ? Stored.Excluded : Given.Excluded};
}

Expected<ExitStatus> runMerge(const Request &Asked) {
  if (!Asked.Files.empty() && isSourceSummary(Asked.Files.front()))
    return mergeSummaries(Asked);
  Expected<Database> Commands = loadDatabase(Asked.BuildPath);
  if (!Commands)
    return Commands.takeError();
  Expected<Shard> Whole = mergeShards(Asked.Files, locateCheckout(*Commands));
  if (!Whole)
    return Whole.takeError();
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

  for (const auto &[U, Result] : llvm::zip(Work->Units, Whole->Results))
    if (Result.Failure.empty() && Whole->Unconfirmed.count(U.File) != 0 &&
        !isUnder(U.File, Work->Folders.Build))
      return llvm::createStringError("'" + U.File +
                                     "' was deleted after its shard was made");

  Expected<Publisher> Out = Publisher::create(Asked, *Work);
  if (!Out)
    return Out.takeError();
  if (!Whole->Unconfirmed.empty())
    llvm::errs()
        << "logtidy: warning: the shards read "
        << count(Whole->Unconfirmed.size(), "file", "files")
        << " that this machine lacks, or has in another version, such as '"
        << printable(*Whole->Unconfirmed.begin()) << "'\n";
  return Out->report({std::move(Whole->Results), /*FromCache=*/0});
}

} // namespace clang::tidy::logtidy::cli
