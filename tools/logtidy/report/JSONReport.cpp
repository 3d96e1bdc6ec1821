//===--- JSONReport.cpp - Findings for scripts ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "report/LogProfile.h"
#include "report/Report.h"
#include "support/Input.h"
#include "support/Paths.h"

namespace clang::tidy::logtidy::cli {

namespace json = llvm::json;

namespace {

struct JSONBuilder {
  const ReportContext &Context;

  json::Value path(StringRef File) const {
    return jsonText(displayPath(File, Context.Folder));
  }

  json::Object diagnostic(const Location &Where, StringRef Message,
                          ArrayRef<Edit> Edits) const {
    json::Array Fix;
    if (areUnicode(Edits))
      for (const Edit &E : Edits)
        Fix.push_back(json::Object{{"file", path(E.File)},
                                   {"offset", E.Offset},
                                   {"length", E.Length},
                                   {"text", E.Text}});
    return json::Object{{"file", path(Where.File)},
                        {"line", Where.Line},
                        {"column", Where.Column},
                        {"message", jsonText(Message)},
                        {"fix", std::move(Fix)}};
  }

  json::Array remarks(ArrayRef<Remark> Remarks) const {
    json::Array Result;
    for (const Remark &R : Remarks)
      Result.push_back(diagnostic(R.Where, R.Text, R.Edits));
    return Result;
  }
};

} // namespace

static json::Value describe(const Finding &F, const Report &R,
                            const JSONBuilder &Build) {
  json::Object Object = Build.diagnostic(F.Where, F.Message, F.Edits);
  Object["check"] = F.Check;
  Object["confidence"] = nameOf(F.Certainty);
  Object["rule"] = F.Rule;
  if (R.Run) {
    Object["occurrences"] = F.Seen.Occurrences;
    Object["distinct"] = F.Seen.Distinct;
  }
  Object["function"] = jsonText(F.Function);
  Object["statement"] = jsonText(F.Statement);
  Object["fingerprint"] = F.Fingerprint;
  Object["notes"] = Build.remarks(F.Notes);
  return Object;
}

void printJSON(const Report &R, const ReportContext &Context, raw_ostream &OS) {
  const JSONBuilder Build{Context};
  json::OStream Out(OS, /*IndentSize=*/2);
  Out.object([&] {
    Out.attributeArray("errors", [&] {
      for (const Problem &P : R.Problems)
        Out.value(json::Object{{"file", Build.path(P.File)},
                               {"message", jsonText(P.Message)},
                               {"details", Build.remarks(P.Details)}});
    });
    Out.attribute("filesAnalysed", R.FilesAnalysed);
    Out.attributeArray("findings", [&] {
      for (const Finding &F : R.Findings)
        Out.value(describe(F, R, Build));
    });
    Out.attribute("fixesApplied", R.FixesApplied);
    Out.attribute("format", "logtidy-report");
    if (R.Run)
      Out.attribute("logs", describeLogs(*R.Run, Context.Folder));
    Out.attributeArray("staleBaselineEntries", [&] {
      for (const BaselineEntry &Entry : R.Stale)
        Out.value(json::Object{{"check", Entry.Check},
                               {"file", Build.path(Entry.File)},
                               {"function", Entry.Function},
                               {"statement", Entry.Statement}});
    });
    Out.attribute("version", 1);
  });
  OS << '\n';
}

} // namespace clang::tidy::logtidy::cli
