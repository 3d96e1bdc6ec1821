//===--- StartupPolicy.cpp - Which start-up logs are noise ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "policy/StartupPolicy.h"

namespace clang::tidy::logtidy {

static std::optional<Program::CallPath>
pathFromStartUp(const Program &P, SiteInstance Instance, const Claim &C) {
  const SiteSummary &Site = *Instance.Site;
  uint8_t Phases = InSetUpLoop;
  if (!C.NeedsLoop || Site.After.Repeats)
    Phases |= InSetUp;
  // A loop in `main` is the program's work, and what its helpers print raw is
  // the result.
  if (!C.NeedsLoop && !Site.After.Repeats &&
      (Site.Output == Destination::Logger || P.node(Instance.Node).is(IsMain)))
    Phases |= InMain;
  return P.whyStartUp(Instance.Node, Phases);
}

static StartupAssessment assess(const Program &P, SiteInstance Instance,
                                const Claim &C) {
  const bool IsRaw = Instance.Site->Output != Destination::Logger;
  const std::optional<Program::CallPath> Path = pathFromStartUp(P, Instance, C);
  StartupFacts F;
  F.Log.Where = C.Where;
  // Raw output bypasses a logger's levels, which matters only if there is one.
  F.IsInfo = !IsRaw || P.hasLevelledLogger();
  F.IsMuted = !IsRaw && P.infoIsOptIn();
  F.IsAskedFor =
      P.node(Instance.Node).is(IsPrinter) || P.isOptIn(Instance.Node);
  F.IsOnFailure = P.exitBeside(Instance) || P.resetBeside(Instance);
  F.Reached = {};
  if (Path) {
    const LocatedNote Root = P.explain(*Path).back();
    F.Reached = {Truth::Yes, Root.Where, Root.Text};
    F.IsConditional = Path->hurdles().ChangingTests > 0;
  }
  return {judge(F), Path};
}

StartupAssessment assessStartup(const Program &P, const Claim &C) {
  StartupAssessment Best;
  for (const SiteInstance Instance : P.sitesAt(C.Where))
    if (StartupAssessment Next = assess(P, Instance, C);
        Best.Rules.Reasons.empty() ||
        Next.Rules.outcome() > Best.Rules.outcome())
      Best = std::move(Next);
  return Best;
}

std::optional<Verdict> judgeStartup(const Program &P, const Claim &C) {
  const auto [Rules, Path] = assessStartup(P, C);
  if (!Path || Rules.outcome() == Confidence::Silent)
    return std::nullopt;
  Verdict Result{StartupNoiseName.str(), /*Rule=*/"", C.Detail,
                 P.explain(*Path), Rules.outcome()};
  if (Result.Certainty == Confidence::Low) {
    Result.Rule = Rules.decisive()->Applied->Id;
    Result.Notes.push_back(asDoubt(Rules.decisive()->Says));
  }
  return Result;
}

} // namespace clang::tidy::logtidy
