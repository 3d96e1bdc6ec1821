//===--- Coverage.cpp - What a run did and did not see --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "report/Coverage.h"
#include "results/Conclusion.h"
#include "results/Inventory.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Process.h"

namespace clang::tidy::logtidy::cli {

using llvm::sys::Process;

bool allowsColor(bool IsColorTerminal) {
  return IsColorTerminal && Process::GetEnv("NO_COLOR").value_or("").empty();
}

std::string count(size_t Number, StringRef One, StringRef Many) {
  return (Twine(Number) + " " + (Number == 1 ? One : Many)).str();
}

Report surveyFiles(const Plan &Work, const Batch &Done) {
  Report R;
  R.Checks.assign(Work.Checks.begin(), Work.Checks.end());
  llvm::StringSet<> All;
  llvm::StringSet<> Failed;
  for (const auto &[U, Result] : llvm::zip(Work.Units, Done.Results)) {
    All.insert(U.File);
    if (!Result.Failure.empty() && Failed.insert(U.File).second)
      R.Problems.push_back(
          {U.File, "was not analysed: " + Result.Failure, Result.Errors});
    else if (!Result.Shortfall.empty() && Failed.insert(U.File).second)
      R.Problems.push_back({U.File,
                            "was not analysed in full: " + Result.Shortfall,
                            Result.Errors});
  }
  R.FilesAnalysed = All.size() - Failed.size();
  return R;
}

std::string describeFiles(const Plan &Work, const Batch &Done) {
  const Report R = surveyFiles(Work, Done);
  std::string Text = count(R.FilesAnalysed, "file", "files") + " analysed";
  if (Done.FromCache)
    Text += " (" + count(Done.FromCache, "result", "results") + " cached)";
  if (!R.Problems.empty())
    Text += ", " + llvm::utostr(R.Problems.size()) + " not analysed";
  if (Work.Unchecked)
    Text += ", " + llvm::utostr(Work.Unchecked) + " with every check off";
  if (Work.Excluded)
    Text += ", " + llvm::utostr(Work.Excluded) + " excluded";
  if (Work.Uncompiled)
    Text += ", " + llvm::utostr(Work.Uncompiled) + " that no command compiles";
  if (Work.Foreign)
    Text += ", " + llvm::utostr(Work.Foreign) + " not C, C++ or CUDA source";
  return Text;
}

void printProblems(const Report &R, SourceTexts &Sources) {
  printProblems(
      R, {Sources, realPath("."), allowsColor(Process::StandardErrHasColors())},
      llvm::errs());
}

/// " (spdlog 40, stdio 2)", the most used first.
static std::string describeLoggers(const std::map<StringRef, size_t> &Counts) {
  constexpr size_t MaxNamed = 12;
  std::vector<std::pair<StringRef, size_t>> Ranked(Counts.begin(),
                                                   Counts.end());
  llvm::sort(Ranked, [](const auto &A, const auto &B) {
    return std::tie(B.second, A.first) < std::tie(A.second, B.first);
  });
  std::vector<std::string> Parts;
  for (const auto &[Name, Number] : ArrayRef(Ranked).take_front(MaxNamed))
    Parts.push_back(printable(Name) + " " + llvm::utostr(Number));
  if (Ranked.size() > MaxNamed)
    Parts.push_back(
        count(Ranked.size() - MaxNamed, "other logger", "other loggers"));
  return Parts.empty() ? "" : " (" + llvm::join(Parts, ", ") + ")";
}

void printCoverage(const Plan &Work, const Batch &Done, const Program &Whole) {
  const auto Units =
      summariesOf(llvm::to_vector(llvm::make_pointer_range(Done.Results)));
  if (Units.empty())
    return;
  size_t Total = 0;
  std::map<StringRef, size_t> ByLogger;
  for (const ListedStatement &Log : listStatements(Units)) {
    if (Log.Site->Exempt == Exemption::Plumbing)
      continue;
    ++Total;
    // Version 1 of the summaries did not name it.
    if (!Log.Statement->Logger.empty())
      ++ByLogger[Log.Statement->Logger];
  }
  raw_ostream &OS = llvm::errs();
  OS << "logtidy: " << count(Total, "log site", "log sites")
     << describeLoggers(ByLogger) << "; "
     << count(Whole.countEntryPoints(), "entry point", "entry points") << '\n';

  // Part of a project may well have no log, and no such function.
  if (!Work.IsWhole)
    return;
  if (Total == 0)
    OS << "logtidy: warning: no log statement was recognised; 'logtidy explain "
          "FILE:LINE' says why, "
          "and the option logtidy.Loggers adds a logger\n";
  std::map<StringRef, bool> Configured;
  for (const UnitResult &Result : Done.Results)
    for (const auto &[Description, Matches] : Result.Configured)
      Configured[Description] |= Matches;
  for (const auto &[Description, Matches] : Configured)
    if (!Matches)
      OS << "logtidy: warning: " << printable(Description)
         << " in the configuration matches nothing\n";
}

} // namespace clang::tidy::logtidy::cli
