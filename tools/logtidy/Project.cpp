//===--- Project.cpp - The steps that subcommands share -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Project.h"
#include "report/Coverage.h"
#include "support/Paths.h"
#include "support/Printable.h"

namespace clang::tidy::logtidy::cli {

Expected<Plan> planAsAsked(const Request &Asked,
                           ArrayRef<std::string> Selection,
                           ConfigurationFinder &Configurations) {
  if (Asked.Command && !Asked.BuildPath.empty())
    return llvm::createStringError("give either -p or flags after '--'");
  Expected<Database> Commands = Asked.Command
                                    ? makeDatabase(Asked.Files, *Asked.Command)
                                    : loadDatabase(Asked.BuildPath);
  if (!Commands)
    return Commands.takeError();
  return planAndWarn(*Commands, Selection, Configurations);
}

Expected<Plan> planAndWarn(const Database &Commands,
                           ArrayRef<std::string> Selection,
                           ConfigurationFinder &Configurations) {
  Expected<Plan> Work = makePlan(Commands, Selection, Configurations);
  if (Work)
    for (const std::string &Warning : Work->Warnings)
      llvm::errs() << "logtidy: warning: " << printable(Warning) << '\n';
  return Work;
}

static void printSharing(const Request &Asked, const Plan &Work,
                         const Batch &Done) {
  if (Done.Unshared.empty())
    return;
  raw_ostream &OS = llvm::errs();
  const std::string Here = realPath(".");
  if (Asked.ExplainSharing)
    for (const auto &[Index, Reason] : Done.Unshared)
      OS << printable(displayPath(Work.Units[Index].File, Here))
         << ": shares no headers: " << printable(Reason) << '\n';
  OS << "logtidy: "
     << count(Done.Unshared.size(), "file could not share its",
              "files could not share their")
     << " headers"
     << (Asked.ExplainSharing ? "" : "; --explain-sharing says why") << '\n';
}

Batch analyseAsAsked(const Request &Asked, const Plan &Work) {
  std::optional<Cache> Stored;
  // Without a database there is no build folder to keep it in.
  if (Asked.UseCache && !(Asked.Command && Asked.CacheFolder.empty()))
    Stored.emplace(Asked.CacheFolder.empty()
                       ? absolutePath(".cache/logtidy", Work.Folders.Build)
                       : Asked.CacheFolder,
                   Asked.Parsing.Share);
  Batch Done = analyse(Work.Units, Asked.Parsing, Stored ? &*Stored : nullptr);
  printSharing(Asked, Work, Done);
  return Done;
}

} // namespace clang::tidy::logtidy::cli
