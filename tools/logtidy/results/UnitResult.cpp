//===--- UnitResult.cpp - What one parse yields ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "results/UnitResult.h"
#include "summary/SummaryIO.h"
#include "support/Input.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy::cli {

namespace json = llvm::json;

llvm::StringMap<std::string> sourcesOf(ArrayRef<UnitResult> Results) {
  llvm::StringMap<std::string> Digests;
  for (const UnitResult &Result : Results) {
    for (const auto &[File, Digest] : Result.Sources) {
      std::string &Known = Digests.try_emplace(File, Digest).first->second;
      if (Known != Digest)
        Known.clear();
    }
  }
  return Digests;
}

/// Reads a number that can still be added to \p Base.
static bool mapUnsigned(json::ObjectMapper &Mapper, json::Path Path,
                        llvm::StringLiteral Name, unsigned &Result,
                        unsigned Base = 0) {
  uint64_t Wide = 0;
  if (!Mapper.map(Name, Wide))
    return false;
  if (Wide > std::numeric_limits<unsigned>::max() - Base) {
    Path.field(Name).report("expected a number in range");
    return false;
  }
  Result = Wide;
  return true;
}

// An edit may move text of any encoding, so it is stored as hexadecimal.
static json::Value toJSON(const Edit &E) {
  return json::Object{{"file", jsonText(E.File)},
                      {"offset", E.Offset},
                      {"length", E.Length},
                      {"bytes", llvm::toHex(E.Text)}};
}

static bool fromJSON(const json::Value &Value, Edit &E, json::Path Path) {
  json::ObjectMapper Mapper(Value, Path);
  std::string Hex;
  if (!Mapper || !Mapper.map("file", E.File) ||
      !mapUnsigned(Mapper, Path, "offset", E.Offset) ||
      !mapUnsigned(Mapper, Path, "length", E.Length, E.Offset) ||
      !Mapper.map("bytes", Hex))
    return false;
  if (llvm::tryGetFromHex(Hex, E.Text))
    return true;
  Path.field("bytes").report("expected hexadecimal digits");
  return false;
}

static json::Value toJSON(const Remark &R) {
  return json::Object{
      {"where", R.Where}, {"text", jsonText(R.Text)}, {"edits", R.Edits}};
}

static bool fromJSON(const json::Value &Value, Remark &R, json::Path Path) {
  json::ObjectMapper Mapper(Value, Path);
  return Mapper && Mapper.map("where", R.Where) && Mapper.map("text", R.Text) &&
         Mapper.map("edits", R.Edits);
}

static json::Value toJSON(const Candidate &C) {
  const Finding &F = C.Draft;
  return json::Object{{"check", F.Check},
                      {"rule", F.Rule},
                      {"low", F.Certainty == Confidence::Low},
                      {"where", F.Where},
                      {"message", jsonText(F.Message)},
                      {"function", jsonText(F.Function)},
                      {"statement", jsonText(F.Statement)},
                      {"lastLine", F.LastLine},
                      {"notes", F.Notes},
                      {"edits", F.Edits},
                      {"facilities", F.Facilities},
                      {"filtered", F.IsFiltered},
                      {"presumed", C.Presumed},
                      {"claim", C.Condition}};
}

static bool fromJSON(const json::Value &Value, Candidate &C, json::Path Path) {
  Finding &F = C.Draft;
  json::ObjectMapper Mapper(Value, Path);
  bool IsLow = false;
  if (!Mapper || !Mapper.mapOptional("low", IsLow))
    return false;
  F.Certainty = IsLow ? Confidence::Low : Confidence::High;
  return Mapper.map("check", F.Check) && Mapper.mapOptional("rule", F.Rule) &&
         Mapper.map("where", F.Where) && Mapper.map("message", F.Message) &&
         Mapper.map("function", F.Function) &&
         Mapper.map("statement", F.Statement) &&
         mapUnsigned(Mapper, Path, "lastLine", F.LastLine) &&
         Mapper.map("notes", F.Notes) && Mapper.map("edits", F.Edits) &&
         Mapper.mapOptional("facilities", F.Facilities) &&
         Mapper.mapOptional("filtered", F.IsFiltered) &&
         Mapper.mapOptional("presumed", C.Presumed) &&
         Mapper.map("claim", C.Condition);
}

static void writeLine(llvm::StringLiteral Kind, const json::Value &Record,
                      raw_ostream &OS) {
  OS << "{\"" << Kind << "\":" << Record << "}\n";
}

/// Writes \p Result with \p Summary in place of its own.
static void writeWithSummary(const UnitResult &Result,
                             const UnitSummary &Summary, raw_ostream &OS) {
  json::Object Sources;
  for (const auto &[File, Digest] : Result.Sources)
    Sources[jsonText(File).getAsString()->str()] = Digest;
  json::Object Configured;
  for (const auto &[Name, Matches] : Result.Configured)
    Configured[jsonText(Name).getAsString()->str()] = Matches;
  writeLine("unit",
            json::Object{{"summary", Summary},
                         {"configured", std::move(Configured)},
                         {"facilities", Result.Facilities},
                         {"answer", jsonText(Result.Answer)},
                         {"sources", std::move(Sources)},
                         {"failure", jsonText(Result.Failure)},
                         {"errors", Result.Errors},
                         {"shortfall", jsonText(Result.Shortfall)}},
            OS);
  for (const Candidate &C : Result.Candidates)
    writeLine("candidate", C, OS);
  for (const Remark &Entry : Result.Suppressed)
    writeLine("suppressed", Entry, OS);
  for (const Judgement &J : Result.Judgements)
    writeLine("judgement", J, OS);
}

void writeLines(const UnitResult &Result, raw_ostream &OS) {
  const UnitSummary &Whole = Result.Summary;
  writeWithSummary(Result,
                   {Whole.MainFile, /*Functions=*/{}, Whole.Links,
                    Whole.Registrations,
                    /*Conducts=*/{}, Whole.HasLevelledLogger, Whole.InfoIsOptIn,
                    /*InertNames=*/{}, Whole.Escaped, Whole.BeforeMain},
                   OS);
  for (const FunctionSummary &Function : Whole.Functions)
    writeLine("function", Function, OS);
  for (const Conduct &Known : Whole.Conducts)
    writeLine("conduct", Known, OS);
}

bool fromJSON(const json::Value &Value, UnitResult &Result, json::Path Path) {
  json::ObjectMapper Mapper(Value, Path);
  return Mapper && Mapper.map("summary", Result.Summary) &&
         Mapper.mapOptional("candidates", Result.Candidates) &&
         Mapper.mapOptional("configured", Result.Configured) &&
         Mapper.mapOptional("facilities", Result.Facilities) &&
         Mapper.mapOptional("answer", Result.Answer) &&
         Mapper.map("sources", Result.Sources) &&
         Mapper.map("failure", Result.Failure) &&
         Mapper.mapOptional("shortfall", Result.Shortfall) &&
         Mapper.map("errors", Result.Errors);
}

bool readLine(const json::Value &Line, std::vector<UnitResult> &Results,
              json::Path Path) {
  const json::Object *Object = Line.getAsObject();
  const bool IsOneRecord = Object && Object->size() == 1;
  const StringRef Kind = IsOneRecord ? StringRef(Object->begin()->first) : "";
  const auto AddTo = [&](auto &List) {
    return fromJSON(Object->begin()->second, List.emplace_back(),
                    Path.field(Kind));
  };
  if (Kind == "unit")
    return AddTo(Results);
  if (!Results.empty()) {
    UnitResult &Last = Results.back();
    if (Kind == "function")
      return AddTo(Last.Summary.Functions);
    if (Kind == "conduct")
      return AddTo(Last.Summary.Conducts);
    if (Kind == "candidate")
      return AddTo(Last.Candidates);
    if (Kind == "suppressed")
      return AddTo(Last.Suppressed);
    if (Kind == "judgement")
      return AddTo(Last.Judgements);
  }
  Path.report("expected a unit, or a part of one");
  return false;
}

// The summary is nearly all of a result, so it alone is packed.
std::string encode(const UnitResult &Result) {
  std::string Bytes;
  llvm::raw_string_ostream OS(Bytes);
  writeWithSummary(Result, {}, OS);
  OS << '\n';
  pack(Result.Summary, OS);
  return Bytes;
}

std::optional<UnitResult> decode(StringRef Bytes) {
  const auto [Text, Packed] = Bytes.split("\n\n");
  std::vector<UnitResult> Results;
  for (const StringRef Line : llvm::split(Text, '\n')) {
    const std::optional<json::Value> Value =
        llvm::expectedToOptional(parseJSON(Line));
    if (json::Path::Root Root; !Value || !readLine(*Value, Results, Root))
      return std::nullopt;
  }
  if (Results.size() != 1 || !unpack(Packed, Results.front().Summary))
    return std::nullopt;
  return std::move(Results.front());
}

void mapPaths(UnitResult &Result,
              llvm::function_ref<void(std::string &)> Change) {
  auto MapEdits = [&](std::vector<Edit> &Edits) {
    for (Edit &E : Edits)
      Change(E.File);
  };
  auto MapRemarks = [&](std::vector<Remark> &Remarks) {
    for (Remark &R : Remarks) {
      Change(R.Where.File);
      MapEdits(R.Edits);
    }
  };

  mapPaths(Result.Summary, Change);
  for (Candidate &C : Result.Candidates) {
    Change(C.Draft.Where.File);
    MapEdits(C.Draft.Edits);
    MapRemarks(C.Draft.Notes);
    if (C.Condition)
      Change(C.Condition->Where.File);
  }
  for (Judgement &J : Result.Judgements) {
    Change(J.Log.File);
    for (Reason &R : J.Reasons)
      Change(R.Says.Where.File);
  }
  MapRemarks(Result.Suppressed);
  MapRemarks(Result.Errors);
  for (auto &[File, Digest] : std::exchange(Result.Sources, {})) {
    std::string Changed = File;
    Change(Changed);
    Result.Sources[Changed] = std::move(Digest);
  }
}

} // namespace clang::tidy::logtidy::cli
