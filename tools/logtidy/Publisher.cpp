//===--- Publisher.cpp - Acts on the results of a run ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Publisher.h"
#include "filter/Diff.h"
#include "index/IndexWriter.h"
#include "report/Coverage.h"
#include "report/FixExport.h"
#include "report/Fixer.h"
#include "report/LogProfile.h"
#include "report/Patch.h"
#include "report/Rehearsal.h"
#include "results/Conclusion.h"
#include "support/Output.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"

namespace clang::tidy::logtidy::cli {

using llvm::sys::Process;

ExitStatus reportShard(StringRef Name, const Plan &Work, const Batch &Done) {
  const Report R = surveyFiles(Work, Done);
  SourceTexts Sources;
  printProblems(R, Sources);
  llvm::errs() << "logtidy: shard " << Name << ": " << describeFiles(Work, Done)
               << '\n';
  return R.Problems.empty() ? Clean : Incomplete;
}

/// Some sources may lie outside the repository, so the working directory is the
/// better guide to it, if it has to do with the project at all.
static std::string folderInRepository(const Plan &Work) {
  std::string Here = realPath(".");
  const StringRef Root = repositoryRoot(Here);
  if (llvm::sys::fs::exists(Root + "/.git") &&
      llvm::any_of(Work.Units,
                   [&](const PlannedUnit &U) { return isUnder(U.File, Root); }))
    return Here;
  return Work.Folders.Sources;
}

Expected<Publisher> Publisher::create(const Request &Asked, const Plan &Work) {
  if (Asked.DryRun && (!Asked.Fix || Asked.Format != ReportFormat::Text))
    return llvm::createStringError(
        "--dry-run prints a patch in place of the report, so it needs --fix or "
        "--fix-notes, and takes no --format");
  Publisher Out(Asked, Work);
  if (llvm::Error Error = RunLogs::open(Asked).moveInto(Out.Logs))
    return Error;
  if (Asked.BaselineToRead)
    if (llvm::Error Error =
            readBaseline(*Asked.BaselineToRead).moveInto(Out.Known))
      return Error;
  if (Asked.Revision)
    if (llvm::Error Error =
            Changes::since(*Asked.Revision, folderInRepository(Work))
                .moveInto(Out.Change))
      return Error;
  return Out;
}

bool Publisher::isWanted(const Finding &F) const {
  if (Asked.Least)
    return F.Certainty >= *Asked.Least;
  return F.Certainty >= Confidence::High || WantLow.contains(F.Where.File);
}

void Publisher::hideFilteredFindings() {
  llvm::erase_if(Result.Findings, [&](const Finding &F) {
    if (Work.Skipped.contains(F.Where.File))
      return true;
    Filtered += F.IsFiltered && isWanted(F);
    return F.IsFiltered;
  });
}

llvm::Error
Publisher::writeRequestedFiles(const Program &Whole,
                               ArrayRef<const UnitResult *> Results) {
  if (Asked.IndexToWrite)
    if (llvm::Error Error =
            writeFile(*Asked.IndexToWrite, [&](raw_ostream &OS) {
              writeIndex(Whole, summariesOf(Results), OS);
            }))
      return Error;
  if (!Asked.BaselineToWrite)
    return llvm::Error::success();
  // It would lose the entries of the files that failed.
  if (!Result.Problems.empty()) {
    Result.Problems.push_back({realPath(*Asked.BaselineToWrite),
                               "was not written: some files were not analysed",
                               {}});
    return llvm::Error::success();
  }
  std::vector<Finding> Shown;
  llvm::copy_if(Result.Findings, std::back_inserter(Shown),
                [&](const Finding &F) { return isWanted(F); });
  Known = makeBaseline(Shown);
  return writeBaseline(*Asked.BaselineToWrite, Known);
}

std::vector<bool> Publisher::applyBaseline(const Batch &Done) {
  // Drop the entries for files that this run did not read: they can neither
  // match nor be stale.
  const bool SawAll = Result.Problems.empty() && Work.IsWhole;
  const llvm::StringMap<std::string> Read = sourcesOf(Done.Results);
  llvm::erase_if(Known, [&](const BaselineEntry &Entry) {
    return Work.Skipped.contains(Entry.File) ||
           (!SawAll && !Read.contains(Entry.File) &&
            llvm::sys::fs::exists(Entry.File));
  });

  BaselineMatch Match = matchBaseline(Result.Findings, std::move(Known));
  for (BaselineEntry &Entry : Match.Stale)
    if (SawAll && Work.Checks.count(Entry.Check) &&
        (Result.Run || !Entry.IsObserved))
      Result.Stale.push_back(std::move(Entry));
  return std::move(Match.IsKnown);
}

llvm::Error Publisher::hideKnownFindings(const Batch &Done) {
  // An entry is not stale because its finding is of low confidence.
  const std::vector<bool> IsKnown = applyBaseline(Done);
  for (auto &&[Index, F] :
       llvm::enumerate(std::exchange(Result.Findings, {}))) {
    if (!isWanted(F))
      AtLowConfidence += !IsKnown[Index];
    else if (IsKnown[Index])
      ++InBaseline;
    else
      Result.Findings.push_back(std::move(F));
  }

  std::vector<bool> Introduced(Result.Findings.size(), true);
  if (Change)
    if (llvm::Error Error = findIntroduced(Result.Findings, *Change, Work.Units,
                                           Done.Results, Asked.Parsing)
                                .moveInto(Introduced))
      return Error;

  std::vector<Finding> All = std::exchange(Result.Findings, {});
  for (auto &&[Index, F] : llvm::enumerate(All)) {
    if (!Introduced[Index])
      ++BeforeChange;
    else
      Result.Findings.push_back(std::move(F));
  }
  // The findings of low confidence are for an audit, so the best come first.
  const auto Order = [](const Finding &F) {
    return std::tuple(-F.Rank, StringRef(F.Where.File), F.Where.Line,
                      F.Where.Column);
  };
  llvm::sort(llvm::partition_point(Result.Findings,
                                   [](const Finding &F) {
                                     return F.Certainty >= Confidence::High;
                                   }),
             Result.Findings.end(), [&](const Finding &A, const Finding &B) {
               return Order(A) < Order(B);
             });
  return llvm::Error::success();
}

void Publisher::fix(const Batch &Done) {
  // The report quotes the files as they were.
  const llvm::StringMap<std::string> Digests = sourcesOf(Done.Results);
  for (const Finding &F : Result.Findings)
    for (const Edit &E : llvm::concat<const Edit>(F.Edits, F.optInEdits()))
      Sources.text(E.File);

  const std::string Here = realPath(".");
  const StringRef Root = repositoryRoot(Here);
  const auto Store = [&](StringRef File, StringRef Old,
                         StringRef New) -> llvm::Error {
    if (!Asked.DryRun)
      return writeFile(File, New);
    if (!isUnder(File, Root))
      return llvm::createStringError(
          "a patch cannot lead out of '" + Root +
          "'; run logtidy in a folder that holds it");
    llvm::raw_string_ostream OS(Patch);
    printPatch(relativePath(File, Root), Old, New, OS);
    return llvm::Error::success();
  };
  FixOutcome Outcome =
      applyFixes(Result.Findings, Asked.FixNotes, Digests, Store);
  Result.FixesApplied = Outcome.Applied;
  FixesDeferred = Outcome.Deferred;
  llvm::append_range(Result.Problems, Outcome.Problems);
}

void Publisher::print(raw_ostream &OS) {
  if (Asked.DryRun) {
    OS << Patch;
    return;
  }
  const std::string Here = realPath(".");
  switch (Asked.Format) {
  case ReportFormat::Text:
    printText(
        Result,
        {Sources, Here,
         Asked.Output.empty() && allowsColor(Process::StandardOutHasColors())},
        OS);
    break;
  case ReportFormat::JSON:
    printJSON(Result, {Sources, Here}, OS);
    break;
  case ReportFormat::Sarif:
    printSarif(Result, {Sources, repositoryRoot(Here)}, OS);
    break;
  case ReportFormat::GitHub:
    printGitHub(Result, {Sources, repositoryRoot(Here)}, OS);
    break;
  }
}

llvm::Error Publisher::addStepSummary() {
  const std::string Path = Process::GetEnv("GITHUB_STEP_SUMMARY").value_or("");
  if (Asked.Format != ReportFormat::GitHub || Path.empty())
    return llvm::Error::success();
  // Other commands of the step may have written to it.
  std::error_code Code;
  llvm::raw_fd_ostream OS(Path, Code, llvm::sys::fs::OF_Append);
  if (!Code) {
    // So that the stream counts those bytes too.
    if (uint64_t Size = 0;
        !llvm::sys::fs::file_size(Path, Size) && OS.supportsSeeking())
      OS.seek(Size);
    printStepSummary(Result, {Sources, repositoryRoot(realPath("."))}, OS);
    OS.close();
    Code = OS.error();
    OS.clear_error();
  }
  return Code ? llvm::createFileError(Path, Code) : llvm::Error::success();
}

void Publisher::printSummary(const Batch &Done) const {
  raw_ostream &OS = llvm::errs();
  OS << "logtidy: " << describeFiles(Work, Done) << "; "
     << count(Result.Findings.size(), "finding", "findings");
  if (Filtered)
    OS << ", " << Filtered << " more hidden by the header filter";
  if (InBaseline)
    OS << ", " << InBaseline << " more in the baseline";
  if (BeforeChange)
    OS << ", " << BeforeChange << " more from before the change";

  if (AtLowConfidence)
    OS << ", " << AtLowConfidence << " more with --confidence=low";
  size_t Safe = 0;
  size_t OptIn = 0;
  for (const Finding &F : Result.Findings) {
    Safe += !F.Edits.empty();
    OptIn += F.Edits.empty() && !F.optInEdits().empty();
  }
  if (Asked.Fix)
    OS << "; " << count(Result.FixesApplied, "fix", "fixes")
       << (Asked.DryRun ? " in the patch" : " applied");
  else if (Safe)
    OS << "; " << count(Safe, "fix", "fixes") << " with --fix";
  if (FixesDeferred)
    OS << "; " << count(FixesDeferred, "overlapping fix", "overlapping fixes")
       << " left for another run";
  if (OptIn && !Asked.FixNotes)
    OS << "; " << count(OptIn, "fix", "fixes") << " with --fix-notes";
  OS << '\n';
}

Expected<ExitStatus> Publisher::report(Batch Done) {
  Result = surveyFiles(Work, Done);
  if (llvm::Error Error = Logs.observe(Done.Results).moveInto(Result.Run))
    return Error;
  const auto Results = llvm::to_vector(llvm::make_pointer_range(Done.Results));
  const Program Whole(summariesOf(Results));
  Result.Findings = conclude(Whole, Results);
  for (const auto &[U, Parsed] : llvm::zip(Work.Units, Done.Results))
    if (U.Config->Least == Confidence::Low)
      for (const StringRef File : llvm::make_first_range(Parsed.Sources))
        WantLow.insert(File);
  hideFilteredFindings();
  for (const Finding &F : Result.Findings)
    if (F.Seen)
      Sources.setLine(F.Seen.FirstAt, F.Seen.FirstLine);
  assignFingerprints(Result.Findings);
  if (llvm::Error Error = writeRequestedFiles(Whole, Results))
    return Error;
  if (llvm::Error Error = hideKnownFindings(Done))
    return Error;
  if ((Asked.Fix || Asked.FixesToWrite) && !Asked.FixNotes)
    rehearseFixes(Result.Findings, Work.Units, Done.Results, Asked.Parsing);
  if (Asked.FixesToWrite)
    if (llvm::Error Error =
            writeFile(*Asked.FixesToWrite,
                      exportFixes(Result.Findings, Asked.FixNotes, Sources)))
      return Error;
  if (Asked.Fix)
    fix(Done);
  llvm::Error Unwritten =
      writeOutput(Asked.Output, [&](raw_ostream &OS) { print(OS); });
  if (!Unwritten)
    Unwritten = addStepSummary();
  printProblems(Result, Sources);
  if (Unwritten) {
    // The report is lost, but the user must learn that files have changed.
    if (Result.FixesApplied)
      printSummary(Done);
    return Unwritten;
  }
  printCoverage(Work, Done, Whole);
  if (Result.Run)
    printLogSummary(*Result.Run, realPath("."), llvm::errs());
  printSummary(Done);
  if (!Result.Problems.empty())
    return Incomplete;
  return Result.Findings.empty() ? Clean : HasFindings;
}

} // namespace clang::tidy::logtidy::cli
