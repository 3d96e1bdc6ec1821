//===--- Index.cpp - The file that holds a project's summaries ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "summary/Index.h"
#include "summary/Migration.h"
#include "summary/SummaryIO.h"
#include "support/JSON.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

namespace clang::tidy::logtidy {

namespace json = llvm::json;

static constexpr llvm::StringLiteral IndexFormat = "logtidy-index";

/// A header's function is in every unit that includes it. This keeps one copy,
/// in units that have no file, so that no fresh summary displaces it.
/// Rival definitions stay in the units that they belong to.
static std::vector<UnitSummary>
withoutCopies(llvm::ArrayRef<const UnitSummary *> Units) {
  struct Copies {
    const FunctionSummary *First = nullptr;
    bool AreSeveral = false;
    bool AreRivals = false;
  };
  llvm::MapVector<llvm::StringRef, Copies> ById;
  for (const UnitSummary *Summary : Units) {
    for (const FunctionSummary &Function : Summary->Functions) {
      const auto [Entry, IsNew] = ById.insert({Function.Id, {&Function}});
      Entry->second.AreSeveral =
          !IsNew && Function.Where.File != Summary->MainFile;
      Entry->second.AreRivals |= Entry->second.First->Where != Function.Where;
    }
  }
  const auto IsShared = [](const Copies &C) {
    return C.AreSeveral && !C.AreRivals;
  };

  std::vector<UnitSummary> Kept;
  for (const UnitSummary *Summary : Units) {
    llvm::erase_if(Kept.emplace_back(*Summary).Functions,
                   [&](const FunctionSummary &Function) {
                     return IsShared(ById.lookup(Function.Id));
                   });
    Kept.back().Functions.shrink_to_fit();
  }
  // A reader holds one unit at a time in its costly form.
  constexpr size_t FunctionsPerUnit = 1000;
  size_t Count = 0;
  for (const Copies &Function : llvm::make_second_range(ById)) {
    if (!IsShared(Function))
      continue;
    if (Count++ % FunctionsPerUnit == 0)
      Kept.emplace_back();
    Kept.back().Functions.push_back(*Function.First);
  }
  return Kept;
}

void writeIndex(llvm::ArrayRef<const UnitSummary *> Units,
                llvm::raw_ostream &Out) {
  json::OStream Stream(Out);
  Stream.object([&] {
    Stream.attribute("format", IndexFormat);
    Stream.attribute("version", SummaryVersion);
    Stream.attributeArray("units", [&] {
      for (UnitSummary &Summary : withoutCopies(Units)) {
        mapPaths(Summary, escapePath);
        Stream.value(toJSON(Summary));
      }
    });
  });
  Out << '\n';
}

/// \p Text with `[N]` in place of each unit, whose text becomes \p Units[N]. As
/// LLVM's values, a whole index would take a hundred times its size.
static std::string cutOutUnits(llvm::StringRef Text,
                               std::vector<llvm::StringRef> &Units) {
  constexpr int UnitDepth = 3;
  std::string Outline;
  size_t Done = 0;
  forEachBracket(Text, [&](size_t Offset, int Depth, bool Opens) {
    if (Depth != UnitDepth)
      return;
    const size_t End = Opens ? Offset : Offset + 1;
    if (Opens) {
      Outline += Text.slice(Done, End);
    } else {
      Outline += "[" + std::to_string(Units.size()) + "]";
      Units.push_back(Text.slice(Done, End));
    }
    Done = End;
  });
  return Outline += Text.substr(Done);
}

llvm::Expected<std::vector<UnitSummary>> readIndex(llvm::StringRef File) {
  constexpr uint64_t MaxBytes = uint64_t{4} << 30U;
  if (uint64_t Size = 0;
      !llvm::sys::fs::file_size(File, Size) && Size > MaxBytes)
    return llvm::createStringError("it is larger than 4 GiB");
  const auto Buffer = llvm::MemoryBuffer::getFile(File);
  if (!Buffer)
    return llvm::errorCodeToError(Buffer.getError());
  std::vector<llvm::StringRef> Texts;
  llvm::Expected<json::Value> Stored =
      parseJSON(cutOutUnits((*Buffer)->getBuffer(), Texts));
  if (!Stored)
    return Stored.takeError();

  const json::Object *Index = Stored->getAsObject();
  if (!Index || Index->getString("format") != IndexFormat ||
      !Index->getArray("units"))
    return llvm::createStringError("it is not a logtidy index");
  const int64_t Version = Index->getInteger("version").value_or(0);
  if (Version < 1 || Version > SummaryVersion)
    return llvm::createStringError(
        "its version is not one that this logtidy reads");
  std::vector<UnitSummary> Units;
  for (const json::Value &Entry : *Index->getArray("units")) {
    const json::Array *Cut = Entry.getAsArray();
    llvm::Expected<json::Value> Unit =
        Cut ? parseJSON(Texts[Cut->front().getAsInteger().value_or(0)])
            : llvm::Expected<json::Value>(Entry);
    if (!Unit)
      return Unit.takeError();
    migrateSummary(*Unit, Version);
    json::Path::Root Root("units");
    const json::Path List(Root);
    const json::Path Place = List.index(Units.size());
    if (!fromJSON(*Unit, Units.emplace_back(), Place))
      return Root.getError();
    mapPaths(Units.back(), unescapePath);
  }
  return Units;
}

} // namespace clang::tidy::logtidy
