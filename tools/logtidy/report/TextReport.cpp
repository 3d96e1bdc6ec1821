//===--- TextReport.cpp - Findings for a terminal -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "report/Report.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Unicode.h"
#include "llvm/Support/raw_ostream.h"

namespace clang::tidy::logtidy::cli {

/// A longer line is generated, and would bury the report.
static constexpr size_t MaxQuotedLine = 500;

static size_t widthOf(StringRef Text) {
  return std::max(llvm::sys::unicode::columnWidthUTF8(printable(Text)), 0);
}

namespace {

class TextPrinter {
public:
  TextPrinter(const ReportContext &Context, raw_ostream &OS)
      : Context(Context), OS(OS) {}

  void diagnostic(const Location &Where, StringRef Level, const Twine &Message,
                  ArrayRef<Edit> Edits) {
    if (!Where.File.empty())
      paint(Bold, path(Where.File) + ":" + Twine(Where.Line) + ":" +
                      Twine(Where.Column) + ": ");
    const bool IsNote = Level == "note";
    const StringRef Severity = Level == "error" ? Red : Magenta;
    paint(IsNote ? Cyan : Severity, Level + ": ");
    paint(IsNote ? Plain : Bold, printable(Message.str()));
    OS << '\n';
    quote(Where, Edits);
  }

  std::string path(StringRef File) const {
    return printable(displayPath(File, Context.Folder));
  }

private:
  static constexpr StringRef Plain = "0", Bold = "1", Red = "1;31",
                             Green = "32", Magenta = "1;35", Cyan = "1;36";

  void paint(StringRef Style, const Twine &Text) {
    if (Context.Color)
      OS << "\033[" << Style << 'm' << Text << "\033[0m";
    else
      OS << Text;
  }

  void annotate(StringRef Text) {
    OS << "      | ";
    paint(Green, Text);
    OS << '\n';
  }

  /// Shows the line, a caret, and under them what the fix puts on that line.
  void quote(const Location &Where, ArrayRef<Edit> Edits) {
    const StringRef Line = Context.Sources.line(Where.File, Where.Line);
    if (Line.empty() || Line.size() > MaxQuotedLine)
      return;
    auto Indent = [&](const Location &At) {
      return widthOf(Line.take_front(At.Column - 1));
    };
    OS << llvm::format_decimal(Where.Line, 5) << " | " << printable(Line)
       << '\n';
    annotate(std::string(Indent(Where), ' ') + '^');

    std::string Hints;
    for (const Edit &E : Edits) {
      const Location At = Context.Sources.locate(E.File, E.Offset);
      if (At.File != Where.File || At.Line != Where.Line ||
          StringRef(E.Text).contains('\n'))
        continue;
      Hints.append(Indent(At) - std::min(Indent(At), widthOf(Hints)), ' ');
      Hints += printable(E.Text);
    }
    if (!StringRef(Hints).trim().empty())
      annotate(StringRef(Hints).rtrim());
  }

  const ReportContext &Context;
  raw_ostream &OS;
};

} // namespace

void printText(const Report &R, const ReportContext &Context, raw_ostream &OS) {
  TextPrinter Printer(Context, OS);
  for (const Finding &F : R.Findings) {
    Printer.diagnostic(F.Where, "warning", F.Message + " [" + F.Check + "]",
                       F.Edits);
    for (const Remark &Note : F.Notes)
      Printer.diagnostic(Note.Where, "note", Note.Text, Note.Edits);
  }
}

void printProblems(const Report &R, const ReportContext &Context,
                   raw_ostream &OS) {
  TextPrinter Printer(Context, OS);
  for (const BaselineEntry &Entry : R.Stale)
    OS << "logtidy: stale baseline entry: " << Printer.path(Entry.File) << ": "
       << printable(Entry.Statement + " [" + Entry.Check + "]") << '\n';
  for (const Problem &P : R.Problems) {
    OS << "logtidy: error: " << Printer.path(P.File) << ' '
       << printable(P.Message) << '\n';
    for (const Remark &Detail : P.Details)
      Printer.diagnostic(Detail.Where, "error", Detail.Text, {});
  }
}

} // namespace clang::tidy::logtidy::cli
