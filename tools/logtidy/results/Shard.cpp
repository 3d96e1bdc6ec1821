//===--- Shard.cpp - One machine's part of a run --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "results/Shard.h"
#include "summary/Migration.h"
#include "summary/SummaryIO.h"
#include "support/Input.h"
#include "support/Output.h"
#include "support/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::logtidy::cli {

namespace json = llvm::json;
namespace path = llvm::sys::path;

static constexpr StringRef Format = "logtidy-shard";
static constexpr int64_t Version = 2;
static_assert(SummaryVersion == 2, "shards hold summaries: raise Version too");

static bool isValid(ShardNumber Number) {
  return 1 <= Number.Index && Number.Index <= Number.Count;
}

Expected<ShardNumber> ShardNumber::parse(StringRef Text) {
  ShardNumber Number;
  const auto [Index, Count] = Text.split('/');
  if (Index.getAsInteger(10, Number.Index) ||
      Count.getAsInteger(10, Number.Count) || !isValid(Number))
    return llvm::createStringError(
        "--shard takes K/N with K from 1 to N, not '" + Text + "'");
  return Number;
}

static bool fromJSON(const json::Value &Value, Shard &Part, json::Path Path) {
  json::ObjectMapper Mapper(Value, Path);
  if (!Mapper || !Mapper.map("shard", Part.Number.Index) ||
      !Mapper.map("shards", Part.Number.Count))
    return false;
  if (!isValid(Part.Number)) {
    Path.field("shard").report("expected a number from 1 to \"shards\"");
    return false;
  }
  return Mapper.map("sourceFolder", Part.Folders.Sources) &&
         Mapper.map("buildFolder", Part.Folders.Build) &&
         Mapper.map("checks", Part.Flags.Checks.emplace()) &&
         Mapper.mapOptional("headerFilter", Part.Flags.HeaderFilter) &&
         Mapper.mapOptional("extraArgs", Part.Flags.ExtraArgs) &&
         Mapper.mapOptional("excluded", Part.Flags.Excluded) &&
         Mapper.map("selection", Part.Selection) &&
         Mapper.map("plan", Part.PlanDigest) &&
         Mapper.mapOptional("flags", Part.FlagsDigest) &&
         Mapper.map("units", Part.Results);
}

llvm::Error writeShard(StringRef Path, const Shard &Part) {
  const json::Value File =
      json::Object{{"format", Format},
                   {"version", Version},
                   {"logtidy", LOGTIDY_VERSION},
                   {"shard", Part.Number.Index},
                   {"shards", Part.Number.Count},
                   {"sourceFolder", Part.Folders.Sources},
                   {"buildFolder", Part.Folders.Build},
                   {"checks", Part.Flags.Checks.value_or("")},
                   {"headerFilter", Part.Flags.HeaderFilter},
                   {"extraArgs", Part.Flags.ExtraArgs},
                   {"excluded", Part.Flags.Excluded},
                   {"selection", Part.Selection},
                   {"plan", Part.PlanDigest},
                   {"flags", Part.FlagsDigest},
                   {"units", Part.Results}};
  return writeOutput(Path, llvm::formatv("{0}\n", File).str());
}

/// Where \p Path of the checkout \p There is in the checkout \p Here.
static std::string relocate(StringRef Path, const Checkout &There,
                            const Checkout &Here) {
  auto Rebase = [&](StringRef From, StringRef To) {
    return Path == From ? To.str() : absolutePath(relativePath(Path, From), To);
  };
  if (!Path.empty() && isUnder(Path, There.Build))
    return Rebase(There.Build, Here.Build);
  // A header may lie beside the folder of the sources, or above it. Something
  // that is not found there is no part of the checkout.
  for (StringRef From = There.Sources, To = Here.Sources;
       path::has_parent_path(From) && !To.empty();
       From = path::parent_path(From), To = path::parent_path(To)) {
    if (!isUnder(Path, From))
      continue;
    std::string Moved = Rebase(From, To);
    if (From == There.Sources || llvm::sys::fs::exists(Moved))
      return Moved;
    break;
  }
  return Path.str();
}

/// A shard's summaries are of the shard's own version.
static void migrateUnits(json::Object &Stored) {
  if (json::Array *Units = Stored.getArray("units"))
    for (json::Value &Unit : *Units)
      if (json::Value *Summary =
              Unit.getAsObject() ? Unit.getAsObject()->get("summary") : nullptr)
        migrateSummary(*Summary, *Stored.getInteger("version"));
}

static Expected<Shard> readShard(StringRef Path, const Checkout &Here) {
  const Input In("shard", Path, /*MaxMiB=*/2048);
  Expected<json::Value> Value = In.readVersioned(Format, Version);
  if (!Value)
    return Value.takeError();
  migrateUnits(*Value->getAsObject());
  Shard Part;
  if (llvm::Error Error = In.convert(*Value, Part))
    return Error;

  llvm::StringMap<std::string> Relocated;
  auto Map = [&](std::string &File) {
    auto [Entry, IsNew] = Relocated.try_emplace(File);
    if (IsNew)
      Entry->second = relocate(File, Part.Folders, Here);
    File = Entry->second;
  };
  for (UnitResult &Result : Part.Results)
    mapPaths(Result, Map);
  llvm::for_each(Part.Selection, Map);
  Part.Folders = Here;
  return Part;
}

/// Undoes ShardNumber::holds. \p Parts has every shard, by number.
static Expected<Shard> interleave(std::map<uint64_t, Shard> &Parts) {
  size_t Total = 0;
  for (const auto &[Index, Part] : Parts)
    Total += Part.Results.size();
  std::vector<UnitResult> Results;
  for (size_t Position = 0; Position < Total; ++Position) {
    Shard &Part = Parts[Position % Parts.size() + 1];
    if (Position / Parts.size() >= Part.Results.size())
      return llvm::createStringError("shard " + Twine(Part.Number.Index) +
                                     " lacks some of its files");
    Results.push_back(std::move(Part.Results[Position / Parts.size()]));
  }
  Shard Whole = std::move(Parts.begin()->second);
  Whole.Number = {};
  Whole.Results = std::move(Results);
  return Whole;
}

Expected<Shard> mergeShards(ArrayRef<std::string> Paths, const Checkout &Here) {
  if (Paths.empty())
    return llvm::createStringError("name the shard files to merge");
  std::map<uint64_t, Shard> Parts;
  for (const std::string &Path : Paths) {
    Expected<Shard> Part = readShard(Path, Here);
    if (!Part)
      return Part.takeError();
    const Shard &Other = Parts.empty() ? *Part : Parts.begin()->second;
    const ShardNumber Number = Part->Number;
    if (Number.Count != Other.Number.Count ||
        Part->PlanDigest != Other.PlanDigest)
      return llvm::createStringError(
          "the shards '" + Paths.front() + "' and '" + Path +
          "' differ in their files, checks, options or number of shards");
    if (Part->FlagsDigest != Other.FlagsDigest)
      return llvm::createStringError(
          "the shards '" + Paths.front() + "' and '" + Path +
          "' were made with different compiler flags");
    if (!Parts.try_emplace(Number.Index, std::move(*Part)).second)
      return llvm::createStringError(
          "shard " + Twine(Number.Index) + "/" + Twine(Number.Count) +
          " is given twice, again as '" + Path + "'");
  }

  const uint64_t Count = Parts.begin()->second.Number.Count;
  for (uint64_t Index = 1; Index <= Count; ++Index)
    if (!Parts.count(Index))
      return llvm::createStringError("shard " + Twine(Index) + "/" +
                                     Twine(Count) + " is missing");
  return interleave(Parts);
}

} // namespace clang::tidy::logtidy::cli
