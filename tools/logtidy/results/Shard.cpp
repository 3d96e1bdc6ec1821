//===--- Shard.cpp - One machine's part of a run --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "results/Shard.h"
#include "results/Relocation.h"
#include "results/StoredResults.h"
#include "summary/SummaryIO.h"

namespace clang::tidy::logtidy::cli {

namespace json = llvm::json;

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
         Mapper.mapOptional("flags", Part.FlagsDigest);
}

static void mapHeaderPaths(Shard &Part,
                           llvm::function_ref<void(std::string &)> Change) {
  Change(Part.Folders.Sources);
  Change(Part.Folders.Build);
  llvm::for_each(llvm::concat<std::string>(Part.Selection, Part.Flags.ExtraArgs,
                                           Part.Flags.Excluded),
                 Change);
}

llvm::Error writeShard(StringRef Path, Shard Part) {
  mapHeaderPaths(Part, escapePath);
  json::Value Header = json::Object{{"format", Format},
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
                                    {"flags", Part.FlagsDigest}};
  return writeResults(Path, {std::move(Header), std::move(Part.RestsOn),
                             std::move(Part.Results)});
}

static Expected<Shard> readShard(StringRef Path) {
  const Input In("shard", Path, /*MaxMiB=*/2048);
  Shard Part;
  Expected<StoredResults> Stored = readResults(In, Format, Version, Part);
  if (!Stored)
    return Stored.takeError();
  mapHeaderPaths(Part, unescapePath);
  Part.RestsOn = std::move(Stored->RestsOn);
  Part.Results = std::move(Stored->Results);
  return Part;
}

/// Moves \p Part to the checkout at \p Here, if it holds there.
static llvm::Error relocate(Shard &Part, const Checkout &Here,
                            std::set<std::string> &Unconfirmed) {
  Relocation Move(Part.Folders, Here);
  Part.Folders = Here;
  if (llvm::Error Error = Move.verify(std::exchange(Part.RestsOn, {}),
                                      Part.Results, Unconfirmed))
    return Error;
  const auto Apply = [&](std::string &File) { Move.apply(File); };
  for (UnitResult &Result : Part.Results)
    mapPaths(Result, Apply);
  llvm::for_each(Part.Selection, Apply);
  return llvm::Error::success();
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
    Expected<Shard> Part = readShard(Path);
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
  // `interleave` keeps all else of the first.
  for (Shard &Part : llvm::make_second_range(Parts))
    if (llvm::Error Error =
            relocate(Part, Here, Parts.begin()->second.Unconfirmed))
      return llvm::createStringError(
          "shard " + Twine(Part.Number.Index) + "/" + Twine(Count) +
          " is out of date: " + toString(std::move(Error)));
  return interleave(Parts);
}

} // namespace clang::tidy::logtidy::cli
