//===--- IndexTarget.cpp - Fuzzes the reading of an index, and the solver -===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

/// \file
/// The input is an index. The solver judges every site of one that is accepted.

#include "Harness.h"
#include "policy/Verdict.h"
#include "summary/Index.h"
#include "summary/SummaryIO.h"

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

void fuzz(llvm::StringRef Input) {
  const auto Summaries = llvm::expectedToOptional(readIndex(asFile(Input)));
  if (!Summaries)
    return;
  llvm::for_each(*Summaries, requireRoundTrips);
  const auto Units = llvm::to_vector(llvm::make_pointer_range(*Summaries));
  for (const bool FirstIsFresh : {false, true}) {
    const Program Whole(Units, FirstIsFresh && !Units.empty());
    for (const UnitSummary &Summary : *Summaries)
      judgeSites(Whole, Summary);
  }
}

} // namespace clang::tidy::logtidy
