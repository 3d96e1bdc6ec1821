//===--- Summarise.cpp - logtidy summarise --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Project.h"
#include "report/Coverage.h"
#include "results/SourceSummary.h"

namespace clang::tidy::logtidy::cli {

Expected<ExitStatus> runSummarise(Request Asked) {
  if (Asked.Files.size() != 1 || Asked.Output.empty() || !Asked.Command)
    return llvm::createStringError(
        "'logtidy summarise' takes one FILE, --output=SUMMARY, and the "
        "compiler's flags after '--'");
  ConfigurationFinder Configurations(Asked.Flags, Asked.ConfigFile);
  Expected<Plan> Work = planAsAsked(Asked, Asked.Files, Configurations);
  if (!Work)
    return Work.takeError();
  Asked.Parsing.KeepDependencies = true;
  Batch Done = analyseAsAsked(Asked, *Work);
  const Report Survey = surveyFiles(*Work, Done);
  SourceTexts Sources;
  printProblems(Survey, Sources);
  if (llvm::Error Error =
          writeSourceSummary(Asked.Output, Work->Units.front(),
                             std::move(Done.Results.front()), Done.RestsOn))
    return Error;
  return Survey.Problems.empty() ? Clean : Incomplete;
}

} // namespace clang::tidy::logtidy::cli
