//===--- RepeatPolicy.cpp - Which repeats are worth a finding -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "policy/RepeatPolicy.h"
#include "policy/Checks.h"

namespace clang::tidy::logtidy {

std::optional<RepeatKind> classifyRepeat(const SiteSummary &Site,
                                         bool MayBeObserved) {
  const Assessment AtBest(factsOf(Site));
  if (MayBeObserved ? AtBest.isNoLog() : AtBest.Outcome == Confidence::Silent)
    return std::nullopt;
  const RepeatFacts &F = AtBest.Facts;
  if (F.IsPoll)
    return RepeatKind::Flood;
  // Some libraries send advice through their error macro.
  if (F.Severity <= Level::Debug || F.says(SaysAdvice))
    return RepeatKind::Standing;
  const bool IsError = F.Severity == Level::Error;
  const bool IsBare =
      F.HasTest.no()
          ? IsError || F.says(SaysMarker)
          : F.says(SaysMarker) && (IsError || F.Severity == Level::Unlevelled);
  if (!F.says(SaysLostCapability | SaysFailure | SaysSeverity) &&
      (IsBare || F.IsOnStdout))
    return RepeatKind::LeftoverDebugging;
  if (IsError || (F.ReturnsFailure.yes() && !F.says(SaysLostCapability)))
    return RepeatKind::SwallowedError;
  return RepeatKind::Standing;
}

/// Of two silences, the one that came further has the more useful reason.
static auto meritOf(const Assessment &A) {
  return std::tuple(A.Outcome, A.FromCode, A.Facts.Hot.Is);
}

std::optional<RepeatAssessment>
assessRepeat(const Program &P, const Location &Where,
             llvm::ArrayRef<std::string> Checks) {
  std::optional<RepeatAssessment> Best;
  const auto Try = [&](llvm::StringRef Check, Heat Source) {
    for (const SiteInstance Instance : P.sitesAt(Where))
      if (Assessment Next(factsOf(P, Instance, Source));
          !Best || meritOf(Next) > meritOf(*Best))
        Best = RepeatAssessment{std::move(Next), Check, Instance};
  };
  for (const std::string &Check : Checks) {
    if (Check == PerLayerName) {
      Try(PerLayerName, Heat::PerLayer);
      Try(PerLayerName, Heat::Callback);
      continue;
    }
    Try(HotLoopName, Heat::Loop);
    if (Best && Best->Facts.Hot.no())
      Try(HotLoopName, Heat::Outside);
  }
  return Best;
}

} // namespace clang::tidy::logtidy
