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

static void annotate(StringRef Level, const Location &Where, StringRef Title,
                     StringRef Message, ArrayRef<Remark> Notes,
                     const ReportContext &Context, raw_ostream &OS) {
  OS << "::" << Level
     << " file=" << escape(displayPath(Where.File, Context.Folder), ":,");
  if (Where.Line)
    OS << ",line=" << Where.Line
       << ",col=" << Context.Sources.characterColumn(Where);
  OS << ",title=" << escape(Title, ":,") << "::" << escape(Message, "");
  for (const Remark &Note : Notes) {
    OS << "%0A";
    if (!Note.Where.File.empty())
      OS << escape(displayPath(Note.Where.File, Context.Folder), "") << ':'
         << Note.Where.Line << ": ";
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

} // namespace clang::tidy::logtidy::cli
