//===--- StoredResults.cpp - Results in a file ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "results/StoredResults.h"
#include "summary/Migration.h"
#include "support/Output.h"

namespace clang::tidy::logtidy::cli {

namespace json = llvm::json;

using HeaderTest = llvm::function_ref<llvm::Error(const json::Value &)>;

static constexpr StringRef LastLine = R"({"end":true})";

llvm::Error writeResults(StringRef Path, StoredResults Stored) {
  return writeOutput(Path, [&](raw_ostream &OS) {
    OS << Stored.Header << '\n';
    for (const Dependency &D : Stored.RestsOn)
      OS << R"({"dependency":)" << toJSON(D) << "}\n";
    for (UnitResult &Result : Stored.Results) {
      mapPaths(Result, escapePath);
      writeLines(Result, OS);
    }
    OS << LastLine << '\n';
  });
}

static bool readRecord(const json::Value &Line, StoredResults &Stored,
                       json::Path Path) {
  const json::Object *Object = Line.getAsObject();
  const json::Value *Record = Object ? Object->get("dependency") : nullptr;
  if (!Record)
    return readLine(Line, Stored.Results, Path);
  Dependency D;
  if (!fromJSON(*Record, D, Path.field("dependency")))
    return false;
  Stored.RestsOn.insert(std::move(D));
  return true;
}

/// Reads what follows the header.
static llvm::Error readRecords(const Input &In, StringRef Text,
                               StoredResults &Stored) {
  Text = Text.rtrim();
  if (!Text.consume_back(LastLine))
    return In.error("is cut off");
  for (size_t Number = 2; !Text.empty(); ++Number) {
    StringRef Line;
    std::tie(Line, Text) = Text.split('\n');
    Expected<json::Value> Value = parseJSON(Line);
    if (json::Path::Root Root("record");
        !Value || !readRecord(*Value, Stored, Root))
      return In.error("is malformed in line " + Twine(Number) + ": " +
                      toString(Value ? Root.getError() : Value.takeError()));
  }
  return llvm::Error::success();
}

static llvm::Error readVersion1(const Input &In, StringRef Text,
                                HeaderTest Accept, StoredResults &Stored) {
  Expected<Version1Document> Document = Version1Document::parse(Text);
  if (!Document)
    return In.error("cannot be read as JSON: " +
                    toString(Document.takeError()));
  Stored.Header = Document->outline();
  if (llvm::Error Error = Accept(Stored.Header))
    return Error;
  if (Stored.Header.getAsObject()->getInteger("version") != 1)
    return In.error("has been reformatted: its header must be its first line");
  if (llvm::Error Error =
          Document->forEachUnit([&](json::Value &Unit, json::Path Path) {
            if (json::Value *Summary = Unit.getAsObject()
                                           ? Unit.getAsObject()->get("summary")
                                           : nullptr)
              migrateSummary(*Summary);
            return fromJSON(Unit, Stored.Results.emplace_back(), Path);
          }))
    return In.error("is malformed: " + toString(std::move(Error)));
  return llvm::Error::success();
}

Expected<StoredResults> readResults(const Input &In, HeaderTest Accept) {
  Expected<std::unique_ptr<llvm::MemoryBuffer>> Buffer = In.map();
  if (!Buffer)
    return Buffer.takeError();
  const StringRef Text = (*Buffer)->getBuffer();
  if (Text.trim().empty())
    return In.error("is empty");
  StoredResults Stored;
  if (std::optional<json::Value> Header = headerOf(Text)) {
    Stored.Header = std::move(*Header);
    if (llvm::Error Error = Accept(Stored.Header))
      return Error;
    if (llvm::Error Error = readRecords(In, Text.split('\n').second, Stored))
      return Error;
  } else if (llvm::Error Error = readVersion1(In, Text, Accept, Stored)) {
    return Error;
  }
  for (UnitResult &Result : Stored.Results)
    mapPaths(Result, unescapePath);
  return Stored;
}

} // namespace clang::tidy::logtidy::cli
