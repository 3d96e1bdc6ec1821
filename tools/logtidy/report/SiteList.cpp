//===--- SiteList.cpp - The output of logtidy sites -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "report/SiteList.h"
#include "report/LogProfile.h"
#include "support/JSON.h"
#include "support/Paths.h"
#include "support/Printable.h"

namespace clang::tidy::logtidy::cli {

std::string describePlace(const Location &Where, StringRef Folder) {
  return printable(displayPath(Where.File, Folder)) + ":" +
         std::to_string(Where.Line);
}

std::string describeStatement(const StatementSummary &Log) {
  const std::string Text = textOf(Log);
  std::string Escaped;
  for (const char C : StringRef(Text).rtrim('\n')) {
    if (C == '"' || C == '\\' || C == '\n')
      Escaped += '\\';
    Escaped += C == '\n' ? 'n' : C;
  }
  const std::string Severity = Log.Severity == Level::Unlevelled
                                   ? "no level"
                                   : StringRef(nameOf(Log.Severity)).upper();
  return printable(Log.Logger + ", " + Severity + ": \"" + Escaped + '"');
}

void printSitesAsText(const Inventory &All, ArrayRef<ListedStatement> Logs,
                      StringRef Folder, raw_ostream &OS) {
  for (const ListedStatement &Log : Logs) {
    const Location &Where = Log.Statement->Where;
    const Fate Result = All.fateOf(Log);
    OS << describePlace(Where, Folder) << ':' << Where.Column << ": "
       << nameOf(Result.Outcome) << " [" << Result.Rule << "] "
       << describeStatement(*Log.Statement) << '\n';
  }
}

void printSitesAsJSON(const Inventory &All, ArrayRef<ListedStatement> Logs,
                      const std::optional<Profile> &Run, StringRef Folder,
                      raw_ostream &OS) {
  llvm::json::OStream Out(OS, /*IndentSize=*/2);
  const auto Write = [&](const ListedStatement &Log) {
    const StatementSummary &Statement = *Log.Statement;
    const Fate Result = All.fateOf(Log);
    Out.attribute("file", jsonText(displayPath(Statement.Where.File, Folder)));
    Out.attribute("line", Statement.Where.Line);
    Out.attribute("column", Statement.Where.Column);
    Out.attribute("logger", jsonText(Statement.Logger));
    Out.attribute("level", nameOf(Statement.Severity));
    Out.attribute("text", jsonText(textOf(Statement)));
    Out.attribute("outcome", nameOf(Result.Outcome));
    Out.attribute("rule", Result.Rule);
    if (Run) {
      Out.attribute("occurrences", Log.Site->Seen.Occurrences);
      Out.attribute("distinct", Log.Site->Seen.Distinct);
    }
  };
  Out.object([&] {
    Out.attribute("format", "logtidy-sites");
    Out.attribute("version", 1);
    Out.attributeArray("sites", [&] {
      for (const ListedStatement &Log : Logs)
        Out.object([&] { Write(Log); });
    });
    if (Run) {
      Out.attribute("logs", describeLogs(*Run, Folder));
      Out.attribute("profile", describeSources(*Run, Folder));
      Out.attribute("unmatched", describeUnmatched(*Run));
    }
  });
  OS << '\n';
}

} // namespace clang::tidy::logtidy::cli
