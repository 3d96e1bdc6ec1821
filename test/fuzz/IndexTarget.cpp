//===--- IndexTarget.cpp - Fuzzes the reading of an index, and the solver -===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

/// \file
/// The input is an index, or a JSON list of summaries, which is made into one.
/// The solver judges every site, in the whole program and with an excerpt.

#include "Harness.h"
#include "Summaries.h"
#include "index/Excerpt.h"
#include "index/IndexWriter.h"
#include "policy/Verdict.h"

namespace clang::tidy::logtidy {

static void requireRoundTrips(const UnitSummary &Summary) {
  const llvm::json::Value Stored = toJSON(Summary);
  llvm::json::Path::Root Root;
  UnitSummary Read;
  require(fromJSON(Stored, Read, Root) && toJSON(Read) == Stored,
          "a summary survives JSON");
  std::string Packed;
  llvm::raw_string_ostream Out(Packed);
  pack(Summary, Out);
  UnitSummary Unpacked;
  require(unpack(Packed, Unpacked) && toJSON(Unpacked) == Stored,
          "a summary survives packing");
}

static void judgeSites(const Program &Whole, const UnitSummary &Summary) {
  for (const FunctionSummary &Function : Summary.Functions) {
    for (const SiteSummary &Site : Function.Sites) {
      for (const llvm::StringRef Check :
           {PerLayerName, HotLoopName, StartupNoiseName})
        for (const bool NeedsLoop : {false, true})
          judge(Whole, {{Check.str()}, Site.Where, "", NeedsLoop});
      for (const SiteInstance Instance : Whole.sitesAt(Site.Where))
        if (const auto Threads = Whole.whyShared(Instance.Node))
          Whole.explain(*Threads);
    }
  }
}

static void judgeWithIndex(StringRef Text, ArrayRef<UnitSummary> Units) {
  const std::optional<Index> Stored = llvm::expectedToOptional(
      Index::open(llvm::MemoryBuffer::getMemBufferCopy(Text)));
  if (!Stored)
    return;
  for (const UnitSummary &Fresh : Units)
    if (const auto Part = llvm::expectedToOptional(excerptFor(Fresh, *Stored)))
      judgeSites(Program({&Fresh, &Part->Others}, &Part->Solved), Fresh);
}

/// A unit with one log, whose function is in the indexes among the inputs.
static UnitSummary knownUnit() {
  UnitSummary Unit;
  FunctionSummary &Function = Unit.Functions.emplace_back();
  Function.Id = "b6e144cbf3b2af7";
  Function.Where = {Unit.MainFile = "@ROOT@/log.c", 2, 6};
  SiteSummary &Site = Function.Sites.emplace_back();
  Site.Statements.emplace_back().Where = Site.Where = {Unit.MainFile, 4, 5};
  Site.After.Exits = setOf(Signal::None);
  return Unit;
}

void fuzz(llvm::StringRef Input) {
  const std::optional<std::vector<UnitSummary>> Summaries = summariesIn(Input);
  if (!Summaries)
    return judgeWithIndex(Input, knownUnit());
  llvm::for_each(*Summaries, requireRoundTrips);
  const auto Units = llvm::to_vector(llvm::make_pointer_range(*Summaries));
  const Program Whole(Units);
  for (const UnitSummary &Summary : *Summaries)
    judgeSites(Whole, Summary);
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  writeIndex(Whole, Units, OS);
  judgeWithIndex(Text, *Summaries);
}

} // namespace clang::tidy::logtidy
