//===--- Explain.cpp - logtidy explain ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Project.h"
#include "RunLogs.h"
#include "compdb/Shell.h"
#include "report/Coverage.h"
#include "report/Explanation.h"
#include "report/LogProfile.h"
#include "support/Output.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "llvm/Support/FileSystem.h"

namespace clang::tidy::logtidy::cli {

/// Reads `FILE:LINE`, or `FILE:LINE:COLUMN:` as it is copied from a report.
static Expected<Location> parsePlace(StringRef Text) {
  auto [File, Number] = Text.rtrim(':').rsplit(':');
  if (!llvm::sys::fs::exists(File) && File.contains(':'))
    std::tie(File, Number) = File.rsplit(':');
  unsigned Line = 0;
  if (Number.getAsInteger(10, Line) || Line == 0)
    return llvm::createStringError("'logtidy explain' takes FILE:LINE, not '" +
                                   Text + "'");
  if (!llvm::sys::fs::is_regular_file(File))
    return llvm::createStringError("'" + File + "' is not a file");
  Location Where{realPath(File), Line, 1};
  SourceTexts Sources;
  if (const StringRef Code = Sources.text(Where.File);
      Line > Code.drop_back(Code.ends_with("\n")).count('\n') + 1)
    return llvm::createStringError("'" + File + "' has no line " + Twine(Line));
  return Where;
}

/// A unit that was analysed and read \p File. Its own, if it has one.
static const PlannedUnit *findReader(StringRef File, const Plan &Work,
                                     const Batch &Done) {
  const PlannedUnit *Reader = nullptr;
  for (const auto &[U, Result] : llvm::zip(Work.Units, Done.Results))
    if (Result.Failure.empty() && Result.Sources.count(File.str()) &&
        (!Reader || U.File == File))
      Reader = &U;
  return Reader;
}

/// Only the AST can tell why a line is no log, so this parses \p Reader again.
static Expected<std::string>
askWhyNoLog(PlannedUnit Reader, const Location &Where, ParseOptions Parsing) {
  Reader.Question = Where;
  UnitResult Result =
      std::move(analyse(Reader, Parsing, /*Stored=*/nullptr).Results.front());
  if (!Result.Failure.empty())
    return llvm::createStringError("'" + Reader.File +
                                   "' was not analysed: " + Result.Failure);
  return std::move(Result.Answer);
}

Expected<ExitStatus> runExplain(const Request &Asked) {
  // With no database, the sources that follow are the rest of the program.
  if (Asked.Files.empty() || (Asked.Files.size() > 1 && !Asked.Command))
    return llvm::createStringError("'logtidy explain' takes one FILE:LINE");
  Expected<Location> Where = parsePlace(Asked.Files.front());
  if (!Where)
    return Where.takeError();
  ConfigurationFinder Configurations(Asked.Flags, Asked.ConfigFile);
  Request ForFile = Asked;
  ForFile.Files.front() = displayPath(Where->File, realPath(".")).str();
  if (ForFile.Files.size() > 1 && !isSourceName(Where->File))
    ForFile.Files.erase(ForFile.Files.begin());
  Expected<Plan> Work = planAsAsked(ForFile, {}, Configurations);
  if (!Work)
    return Work.takeError();
  Expected<RunLogs> LogFiles = RunLogs::open(Asked);
  if (!LogFiles)
    return LogFiles.takeError();
  Batch Done = analyseAsAsked(Asked, *Work);
  std::optional<Profile> Run;
  if (llvm::Error Error = LogFiles->observe(Done.Results).moveInto(Run))
    return Error;
  const std::string Here = realPath(".");
  const StringRef File = displayPath(Where->File, Here);
  const Report Survey = surveyFiles(*Work, Done);
  const PlannedUnit *Reader = findReader(Where->File, *Work, Done);
  if (!Reader) {
    SourceTexts Sources;
    printProblems(Survey, Sources);
    return llvm::createStringError(
        "'" + File +
        "' was not analysed: no file of the compile database that compiles, "
        "and has a check on, reads it");
  }

  const Inventory All(Done.Results, Work->Checks);
  const std::set<std::string> Checks(Reader->Config->Checks.begin(),
                                     Reader->Config->Checks.end());
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  for (const ListedStatement &Log : All.statements()) {
    const StatementSummary &Statement = *Log.Statement;
    if (Statement.Where.File != Where->File ||
        Where->Line < Statement.Where.Line || Statement.LastLine < Where->Line)
      continue;
    OS << (Text.empty() ? "" : "\n");
    printExplanation(All, Log, Checks, Run.has_value(), Here, OS);
  }
  if (Text.empty()) {
    Expected<std::string> Reason = askWhyNoLog(*Reader, *Where, Asked.Parsing);
    if (!Reason)
      return Reason.takeError();
    OS << printable(File) << ':' << Where->Line
       << ": not a log: " << printable(*Reason) << '\n';
    // A log that is compiled out may still name what is not declared.
    for (const Finding &F : All.findings())
      if (F.Where.File == Where->File && F.Where.Line == Where->Line)
        OS << F.Check << "\n  " << printable(F.Message) << "\n  reported at "
           << nameOf(F.Certainty) << " confidence [" << F.Rule << "]\n";
  }
  if (llvm::Error Error = writeOutput(Asked.Output, Text))
    return Error;
  if (Run)
    printLogSummary(*Run, Here, llvm::errs());
  if (!Survey.Problems.empty())
    llvm::errs() << "logtidy: warning: "
                 << count(Survey.Problems.size(), "file was", "files were")
                 << " not analysed, so callers may be missing; 'logtidy check' "
                    "names them\n";
  return Clean;
}

} // namespace clang::tidy::logtidy::cli
