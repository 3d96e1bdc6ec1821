//===--- GitHubReport.cpp - Findings as GitHub annotations ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "report/Report.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace clang::tidy::logtidy::cli {

/// Percent-encodes what would end a part of a workflow command.
static std::string escape(StringRef Text, StringRef Delimiters) {
  std::string Result;
  for (const char C : printable(Text)) {
    if (C == '%' || Delimiters.contains(C))
      Result += "%" + llvm::toHex(StringRef(&C, 1));
    else
      Result += C;
  }
  return Result;
}

static std::string placeOf(const Location &Where,
                           const ReportContext &Context) {
  const StringRef Path = displayPath(Where.File, Context.Folder);
  return Where.Line ? (Path + ":" + Twine(Where.Line)).str() : Path.str();
}

/// A step keeps ten annotations of a level, and the log shows only the text of
/// each. So the text repeats the place and the title.
static void annotate(StringRef Level, const Location &Where, StringRef Title,
                     StringRef Message, ArrayRef<Remark> Notes,
                     const ReportContext &Context, raw_ostream &OS) {
  OS << "::" << Level
     << " file=" << escape(displayPath(Where.File, Context.Folder), ":,");
  if (Where.Line)
    OS << ",line=" << Where.Line
       << ",col=" << Context.Sources.characterColumn(Where);
  OS << ",title=" << escape(Title, ":,") << "::"
     << escape(placeOf(Where, Context) + ": " + Message.str() + " [" +
                   Title.str() + "]",
               "");
  for (const Remark &Note : Notes) {
    OS << "%0A";
    if (!Note.Where.File.empty())
      OS << escape(placeOf(Note.Where, Context), "") << ": ";
    OS << escape(Note.Text, "");
  }
  OS << '\n';
}

void printGitHub(const Report &R, const ReportContext &Context,
                 raw_ostream &OS) {
  for (const Finding &F : R.Findings)
    annotate(F.Certainty == Confidence::Low ? "notice" : "warning", F.Where,
             F.Check, F.Message, F.Notes, Context, OS);
  for (const Problem &P : R.Problems)
    annotate("error", {P.File, 0, 0}, "logtidy", "this file " + P.Message,
             P.Details, Context, OS);
  for (const BaselineEntry &Entry : R.Stale)
    annotate("notice", {Entry.File, 0, 0}, Entry.Check,
             "stale baseline entry: " + Entry.Statement, {}, Context, OS);
}

/// Markdown takes any punctuation after a backslash as it is.
static std::string asCell(StringRef Text) {
  std::string Result;
  for (const char C : printable(Text)) {
    if (llvm::isPrint(C) && !llvm::isAlnum(C) && C != ' ')
      Result += '\\';
    Result += C;
  }
  return Result;
}

void printStepSummary(const Report &R, const ReportContext &Context,
                      raw_ostream &OS) {
  // GitHub drops a summary of more than 1 MiB whole.
  constexpr uint64_t MaxBytes = 1000U << 10U;
  OS << "\n### logtidy\n\nFiles analysed: " << R.FilesAnalysed
     << ". Findings: " << R.Findings.size() << ".\n\n";
  if (R.Findings.empty() && R.Problems.empty())
    return;
  OS << "| Place | Check | Message |\n|---|---|---|\n";
  size_t LeftOut = 0;
  const auto AddRow = [&](const Location &Where, StringRef Check,
                          StringRef Message) {
    if (OS.tell() > MaxBytes)
      ++LeftOut;
    else
      OS << "| " << asCell(placeOf(Where, Context)) << " | " << asCell(Check)
         << " | " << asCell(Message) << " |\n";
  };
  for (const Problem &P : R.Problems)
    AddRow({P.File, 0, 0}, "error", "this file " + P.Message);
  for (const Finding &F : R.Findings)
    AddRow(F.Where, F.Check, F.Message);
  if (LeftOut)
    OS << "\nThe step's log has " << LeftOut
       << " more, which do not fit here.\n";
}

} // namespace clang::tidy::logtidy::cli
