//===--- Index.cpp - A solved program, to look things up in ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "index/Index.h"
#include "index/IndexWriter.h"
#include "summary/Migration.h"
#include "support/Input.h"
#include <mutex>

namespace clang::tidy::logtidy {

namespace json = llvm::json;

std::string Index::keyOf(Kind Is, StringRef Name) {
  constexpr size_t Digits = 20;
  return digest(static_cast<char>(Is) + Name.str()).substr(0, Digits);
}

static bool fromJSON(const json::Value &Value, Index::Header &Flags,
                     json::Path Path) {
  json::ObjectMapper Fields(Value, Path);
  return Fields && Fields.map("hasLevelledLogger", Flags.HasLevelledLogger) &&
         Fields.map("infoIsOptIn", Flags.InfoIsOptIn) &&
         Fields.map("hasObservations", Flags.HasObservations);
}

static llvm::Error checkFormat(const json::Value &First, int64_t Version) {
  const json::Object *Fields = First.getAsObject();
  if (!Fields || Fields->getString("format") != Index::Format)
    return llvm::createStringError("it is not a logtidy index");
  if (Fields->getInteger("version") != Version)
    return llvm::createStringError(
        "its version is not one that this logtidy reads");
  return llvm::Error::success();
}

static llvm::Error damaged(const Twine &How) {
  return llvm::createStringError("it is damaged (" + How + "); write it again");
}

static Expected<std::vector<UnitSummary>> readVersion1Index(StringRef Text) {
  Expected<Version1Document> Stored = Version1Document::parse(Text);
  if (!Stored)
    return damaged(toString(Stored.takeError()));
  if (llvm::Error Error = checkFormat(Stored->outline(), 1))
    return Error;
  std::vector<UnitSummary> Units;
  if (llvm::Error Error =
          Stored->forEachUnit([&](json::Value &Unit, json::Path Path) {
            migrateSummary(Unit);
            return fromJSON(Unit, Units.emplace_back(), Path);
          }))
    return Error;
  for (UnitSummary &Unit : Units)
    mapPaths(Unit, unescapePath);
  return Units;
}

Expected<Index> Index::open(std::unique_ptr<llvm::MemoryBuffer> Text) {
  const std::optional<json::Value> First = headerOf(Text->getBuffer());
  if (!First) {
    Expected<std::vector<UnitSummary>> Units =
        readVersion1Index(Text->getBuffer());
    if (!Units)
      return Units.takeError();
    const auto All = llvm::to_vector_of<const UnitSummary *>(
        llvm::make_pointer_range(*Units));
    std::string Migrated;
    llvm::raw_string_ostream OS(Migrated);
    writeIndex(Program(All), All, OS);
    return open(llvm::MemoryBuffer::getMemBufferCopy(Migrated));
  }

  if (llvm::Error Error = checkFormat(*First, SummaryVersion))
    return Error;
  Index Result;
  if (json::Path::Root Root("header"); !fromJSON(*First, Result.Flags, Root))
    return Root.getError();
  Result.Records = Text->getBuffer().split('\n').second.rtrim();
  if (!Result.Records.consume_back(LastLine))
    return damaged("its end is cut off");
  if (const StringRef Key =
          First->getAsObject()->getString("firstKey").value_or("");
      !Key.empty() && !Result.Records.starts_with("[\"" + Key.str()))
    return damaged("a record is missing");
  Result.Text = std::move(Text);
  return Result;
}

/// An editor opens the index anew on every edit, and asks for the same records.
/// They are kept by their text, so none can be stale.
static Expected<std::shared_ptr<const json::Value>>
parseRecord(StringRef Line) {
  constexpr size_t MaxBytes = 2U << 20U;
  static std::mutex Lock;
  static llvm::StringMap<std::shared_ptr<const json::Value>> Parsed;
  static size_t Bytes = 0;
  const std::scoped_lock Guard(Lock);
  if (std::shared_ptr<const json::Value> Known = Parsed.lookup(Line))
    return Known;
  Expected<json::Value> Record = parseJSON(Line);
  if (!Record)
    return damaged(toString(Record.takeError()));
  if (Bytes > MaxBytes) {
    Parsed.clear();
    Bytes = 0;
  }
  Bytes += Line.size();
  return Parsed[Line] = std::make_shared<const json::Value>(std::move(*Record));
}

/// Fails if the index was written with a record for \p Key, which would follow
/// the line \p Previous. That line names the key that came after it, or "":
///   ["KEY","NEXT",RECORD]
/// An older index of version 2 has `["KEY",RECORD]`, and cannot tell.
static llvm::Error checkAbsent(StringRef Key, StringRef Previous) {
  StringRef Rest = Previous.split(',').second;
  if (Rest.starts_with("[") || Rest.starts_with("{"))
    return llvm::Error::success();
  if (!Rest.consume_front("\"") || !Rest.contains('"'))
    return damaged("a line is cut short");
  if (const StringRef Next = Rest.split('"').first;
      !Next.empty() && Next <= Key)
    return damaged("a record is missing");
  return llvm::Error::success();
}

Expected<bool> Index::read(
    StringRef Key,
    llvm::function_ref<bool(const json::Value &, json::Path)> Convert) const {
  std::optional<StringRef> Previous;
  for (StringRef Rest = Records; !Rest.empty();) {
    // The first line that starts in the second half, or else the first of all.
    const size_t Start = Rest.drop_back().find('\n', Rest.size() / 2) + 1;
    StringRef Line = Rest.drop_front(Start);
    if (!Line.consume_front("[\""))
      return damaged("a line is no record");
    const int Order = Line.take_front(Key.size()).compare(Key);
    if (Order < 0) {
      std::tie(Previous, Rest) = Line.split('\n');
      continue;
    }
    if (Order > 0) {
      Rest = Rest.take_front(Start);
      continue;
    }
    Expected<std::shared_ptr<const json::Value>> Stored =
        parseRecord(Rest.drop_front(Start).split('\n').first);
    if (!Stored)
      return Stored.takeError();
    json::Path::Root Root("record");
    if (!Convert((*Stored)->getAsArray()->back(), Root))
      return damaged(toString(Root.getError()));
    return true;
  }
  // `open` has checked that nothing is missing before the first record.
  if (Previous)
    if (llvm::Error Error = checkAbsent(Key, *Previous))
      return Error;
  return false;
}

} // namespace clang::tidy::logtidy
