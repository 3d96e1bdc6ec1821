//===--- SarifReport.cpp - Findings as SARIF 2.1.0 ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/Statement.h"
#include "policy/Checks.h"
#include "report/LineHashes.h"
#include "report/Report.h"
#include "support/Input.h"
#include "support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include <map>

namespace clang::tidy::logtidy::cli {

namespace json = llvm::json;

static constexpr StringRef RootId = "%SRCROOT%";

/// Brackets would start a link, and braces a placeholder.
static json::Value message(StringRef Text) {
  std::string Escaped;
  for (const char C : Text) {
    if (C == '[' || C == ']')
      Escaped += '\\';
    else if (C == '{' || C == '}')
      Escaped += C;
    Escaped += C;
  }
  return json::Object{{"text", jsonText(Escaped)}};
}

static std::string percentEncode(StringRef Path) {
  std::string Result;
  for (const char C : Path) {
    if (llvm::isAlnum(C) || StringRef("/-._~").contains(C))
      Result += C;
    else
      Result += "%" + llvm::toHex(StringRef(&C, 1));
  }
  return Result;
}

namespace {

class SarifBuilder {
public:
  explicit SarifBuilder(const ReportContext &Context) : Context(Context) {}

  json::Object result(const Finding &F) {
    json::Object Properties{{"confidence", nameOf(F.Certainty)},
                            {"rule", F.Rule}};
    if (F.Seen) {
      Properties["occurrences"] = F.Seen.Occurrences;
      Properties["distinct"] = F.Seen.Distinct;
    }
    json::Object Result{
        {"ruleId", F.Check},
        {"level", F.Certainty == Confidence::Low ? "note" : "warning"},
        {"properties", std::move(Properties)},
        {"message", message(F.Message)},
        {"locations",
         json::Array{location(F.Where, {}, endOfStatement(F.Where))}},
        {"partialFingerprints", fingerprints(F)}};

    json::Array Fixes;
    addFix(Fixes, "safe fix", F.Edits);
    json::Array Related;
    json::Array Steps;
    for (const Remark &Note : F.Notes) {
      addFix(Fixes, "needs review: " + Note.Text, Note.Edits);
      json::Object Place = location(Note.Where, Note.Text);
      Place["id"] = Related.size();
      Related.push_back(std::move(Place));
      // Notes lead outwards from the log, and a flow runs towards it. A note at
      // the log itself is advice, and one in a run's output is no code.
      if (Note.Where != F.Where && Note.Where != F.Seen.FirstAt)
        Steps.insert(
            Steps.begin(),
            json::Object{{"location", location(Note.Where, Note.Text)}});
    }
    Steps.push_back(json::Object{{"location", location(F.Where, F.Message)}});

    Result["relatedLocations"] = std::move(Related);
    json::Object Thread{{"locations", std::move(Steps)}};
    Result["codeFlows"] = json::Array{
        json::Object{{"threadFlows", json::Array{std::move(Thread)}}}};
    if (!Fixes.empty())
      Result["fixes"] = std::move(Fixes);
    return Result;
  }

  json::Object notification(StringRef Level, StringRef File,
                            const Twine &Text) const {
    return json::Object{
        {"level", Level},
        {"message", message(Text.str())},
        {"locations", json::Array{location({File.str(), 0, 0})}}};
  }

private:
  json::Object artifact(StringRef File) const {
    // Standard input has a name, but no path.
    if (!File.starts_with("/"))
      return json::Object{{"uri", percentEncode(File)}};
    const StringRef Shown = displayPath(File, Context.Folder);
    if (Shown == File)
      return json::Object{{"uri", "file://" + percentEncode(File)}};
    return json::Object{{"uri", percentEncode(Shown)}, {"uriBaseId", RootId}};
  }

  json::Object fingerprints(const Finding &F) {
    const auto [Entry, IsNew] = LineHashes.try_emplace(F.Where.File);
    if (IsNew)
      Entry->second = lineHashesOf(Context.Sources.text(F.Where.File));
    json::Object Result{{"logtidy/v1", F.Fingerprint}};
    if (F.Where.Line - 1 < Entry->second.size())
      Result["primaryLocationLineHash"] = Entry->second[F.Where.Line - 1];
    return Result;
  }

  json::Object region(const Location &Start, const Location &End) const {
    return json::Object{{"startLine", Start.Line},
                        {"startColumn", Context.Sources.characterColumn(Start)},
                        {"endLine", End.Line},
                        {"endColumn", Context.Sources.characterColumn(End)}};
  }

  Location endOfLine(Location Where) const {
    Where.Column = std::max<unsigned>(
        Where.Column, Context.Sources.line(Where.File, Where.Line).size() + 1);
    return Where;
  }

  Location endOfStatement(const Location &Start) const {
    SourceTexts &Sources = Context.Sources;
    const Location End = Sources.locate(
        Start.File,
        readStatement(Sources.text(Start.File), Sources.offset(Start)).End);
    return Start.tie() < End.tie() ? End : Start;
  }

  json::Object location(const Location &Where, StringRef Text = {},
                        const Location &End = {}) const {
    json::Object Result;
    if (!Where.File.empty()) {
      json::Object Physical{{"artifactLocation", artifact(Where.File)}};
      if (Where.Line)
        Physical["region"] = region(Where, End.Line ? End : endOfLine(Where));
      Result["physicalLocation"] = std::move(Physical);
    }
    if (!Text.empty())
      Result["message"] = message(Text);
    return Result;
  }

  json::Object replacement(const Edit &E) const {
    json::Object Deleted =
        region(Context.Sources.locate(E.File, E.Offset),
               Context.Sources.locate(E.File, E.Offset + E.Length));
    Deleted["byteOffset"] = E.Offset;
    Deleted["byteLength"] = E.Length;
    return json::Object{{"deletedRegion", std::move(Deleted)},
                        {"insertedContent", json::Object{{"text", E.Text}}}};
  }

  void addFix(json::Array &Fixes, StringRef Description,
              ArrayRef<Edit> Edits) const {
    if (Edits.empty() || !areUnicode(Edits))
      return;
    std::map<StringRef, json::Array> ByFile;
    for (const Edit &E : Edits)
      ByFile[E.File].push_back(replacement(E));
    json::Array Changes;
    for (auto &[File, Replacements] : ByFile)
      Changes.push_back(
          json::Object{{"artifactLocation", artifact(File)},
                       {"replacements", std::move(Replacements)}});
    Fixes.push_back(json::Object{{"description", message(Description)},
                                 {"artifactChanges", std::move(Changes)}});
  }

  const ReportContext &Context;
  llvm::StringMap<std::vector<std::string>> LineHashes;
};

} // namespace

static std::string helpFor(const CheckInfo &Check) {
  return (Check.Help +
          " 'logtidy explain FILE:LINE' gives the evidence, 'logtidy check "
          "--fix' applies the safe fixes, and a NOLINT(" +
          Check.Name + ") comment hides a finding.")
      .str();
}

static json::Value describeTool(const Report &R) {
  json::Array Rules;
  // A result's `ruleIndex` is a position in R.Checks.
  for (const std::string &Name : R.Checks)
    for (const CheckInfo &Check : allChecks())
      if (Check.Name == Name)
        Rules.push_back(json::Object{
            {"id", Check.Name},
            {"shortDescription", message(Check.Summary)},
            {"fullDescription", message(Check.Help)},
            {"help", message(helpFor(Check))},
            {"defaultConfiguration", json::Object{{"level", "warning"}}}});
  json::Object Driver{{"name", "logtidy"},
                      {"version", LOGTIDY_VERSION},
                      {"rules", std::move(Rules)}};
  return json::Object{{"driver", std::move(Driver)}};
}

static void printInvocation(const Report &R, const SarifBuilder &Build,
                            json::OStream &Out) {
  Out.attribute("executionSuccessful", R.Problems.empty());
  Out.attributeArray("toolExecutionNotifications", [&] {
    for (const Problem &P : R.Problems) {
      std::string Text = "this file " + P.Message;
      for (const Remark &Detail : P.Details)
        Text += "\n" + Detail.Text;
      Out.value(Build.notification("error", P.File, Text));
    }
    for (const BaselineEntry &Entry : R.Stale)
      Out.value(Build.notification("note", Entry.File,
                                   "stale baseline entry: " + Entry.Statement));
  });
}

static void printRun(const Report &R, SarifBuilder Build, json::OStream &Out) {
  Out.attribute("columnKind", "unicodeCodePoints");
  Out.attributeArray("invocations", [&] {
    Out.object([&] { printInvocation(R, Build, Out); });
  });
  // The root has no URI, so that the report is the same in every checkout.
  json::Object Root{{"description", message("The top of the repository")}};
  Out.attribute("originalUriBaseIds", json::Object{{RootId, std::move(Root)}});
  Out.attributeArray("results", [&] {
    for (const Finding &F : R.Findings) {
      json::Object Result = Build.result(F);
      if (auto Rule = llvm::find(R.Checks, F.Check); Rule != R.Checks.end())
        Result["ruleIndex"] = Rule - R.Checks.begin();
      Out.value(std::move(Result));
    }
  });
  Out.attribute("tool", describeTool(R));
}

void printSarif(const Report &R, const ReportContext &Context,
                raw_ostream &OS) {
  json::OStream Out(OS, /*IndentSize=*/2);
  Out.object([&] {
    Out.attribute("$schema",
                  "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/"
                  "schemas/sarif-schema-2.1.0.json");
    Out.attributeArray("runs", [&] {
      Out.object([&] { printRun(R, SarifBuilder(Context), Out); });
    });
    Out.attribute("version", "2.1.0");
  });
  OS << '\n';
}

} // namespace clang::tidy::logtidy::cli
