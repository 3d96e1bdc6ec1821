//===--- Sites.cpp - logtidy sites ----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Project.h"
#include "RunLogs.h"
#include "report/Coverage.h"
#include "report/LogProfile.h"
#include "report/SiteList.h"
#include "support/Output.h"
#include "support/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"

namespace clang::tidy::logtidy::cli {

Expected<ExitStatus> runSites(const Request &Asked) {
  for (const std::string &File : Asked.Files)
    if (!llvm::sys::fs::exists(File))
      return llvm::createStringError("'" + File + "' does not exist");
  // A site's outcome depends on its callers, so all files are analysed.
  ConfigurationFinder Configurations(Asked.Flags, Asked.ConfigFile);
  Expected<Plan> Work = planAsAsked(Asked, {}, Configurations);
  if (!Work)
    return Work.takeError();
  Expected<RunLogs> LogFiles = RunLogs::open(Asked);
  if (!LogFiles)
    return LogFiles.takeError();
  Batch Done = analyseAsAsked(Asked, *Work);
  std::optional<Profile> Run;
  if (llvm::Error Error = LogFiles->observe(Done.Results).moveInto(Run))
    return Error;
  const Report Survey = surveyFiles(*Work, Done);
  SourceTexts Sources;
  printProblems(Survey, Sources);

  const llvm::StringMap<std::string> Read = sourcesOf(Done.Results);
  std::vector<std::string> Wanted;
  for (const std::string &File : Asked.Files) {
    const std::string &Path = Wanted.emplace_back(realPath(File));
    if (llvm::none_of(Read.keys(),
                      [&](StringRef Source) { return isUnder(Source, Path); }))
      return llvm::createStringError(
          "'" + File + "' matches no file that the compile database leads to");
  }
  const Inventory All(Done.Results, Work->Checks);
  std::vector<ListedStatement> Logs = All.statements();
  llvm::erase_if(Logs, [&](const ListedStatement &Log) {
    const StringRef File = Log.Statement->Where.File;
    return Work->Skipped.contains(File) ||
           (!Wanted.empty() && llvm::none_of(Wanted, [&](StringRef Path) {
             return isUnder(File, Path);
           }));
  });

  std::string Text;
  llvm::raw_string_ostream OS(Text);
  const std::string Here = realPath(".");
  if (Asked.Format == ReportFormat::JSON)
    printSitesAsJSON(All, Logs, Run, Here, OS);
  else if (Run)
    printProfile(*Run, All, Logs,
                 {Sources, Here,
                  Asked.Output.empty() &&
                      allowsColor(llvm::sys::Process::StandardOutHasColors())},
                 Asked.Output.empty() ? llvm::sys::Process::StandardOutColumns()
                                      : 0,
                 OS);
  else
    printSitesAsText(All, Logs, Here, OS);
  if (llvm::Error Error = writeOutput(Asked.Output, Text))
    return Error;
  printCoverage(*Work, Done, All.program());
  if (Run)
    printLogSummary(*Run, Here, llvm::errs());
  llvm::errs() << "logtidy: " << describeFiles(*Work, Done) << '\n';
  return Survey.Problems.empty() ? Clean : Incomplete;
}

} // namespace clang::tidy::logtidy::cli
