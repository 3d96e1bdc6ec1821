//===--- StartupPolicy.cpp - Which start-up logs are noise ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "policy/StartupPolicy.h"

namespace clang::tidy::logtidy {

std::optional<Verdict> judgeStartup(const Program &P, SiteInstance Instance,
                                    const Claim &C) {
  const SiteSummary &Site = *Instance.Site;
  const CallGraph::Node &Function = P.node(Instance.Node);
  if (Function.is(IsPrinter) || P.isOptIn(Instance.Node) ||
      P.exitBeside(Instance) || P.resetBeside(Instance))
    return std::nullopt;
  // Raw output bypasses a logger's levels, which matters only if there is one.
  if (Site.Output == Destination::Logger ? P.infoIsOptIn()
                                         : !P.hasLevelledLogger())
    return std::nullopt;

  uint8_t Phases = InSetUpLoop;
  if (!C.NeedsLoop || Site.After.Repeats)
    Phases |= InSetUp;
  // A loop in `main` is the program's work, and what its helpers print raw is
  // the result.
  if (!C.NeedsLoop && !Site.After.Repeats &&
      (Site.Output == Destination::Logger || Function.is(IsMain)))
    Phases |= InMain;
  const std::optional<Program::CallPath> Path =
      P.whyStartUp(Instance.Node, Phases);
  // What depends on the data in hand is not printed at every start.
  if (!Path || Path->hurdles().ChangingTests > 0)
    return std::nullopt;
  return Verdict{StartupNoiseName.str(), /*Rule=*/"", C.Detail,
                 P.explain(*Path)};
}

} // namespace clang::tidy::logtidy
