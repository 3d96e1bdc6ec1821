//===--- StartupRules.cpp - The rules for start-up noise ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "policy/StartupRules.h"

namespace clang::tidy::logtidy {

#define RULE(...) LOGTIDY_RULE(StartupFacts, __VA_ARGS__)

// clang-format off
static constexpr RuleOver<StartupFacts> Table[] = {
RULE("not-info", IsRoutine, Veto, Log,
     "it is neither at INFO, nor raw output beside a logger that has levels",
     !F.IsInfo),
RULE("on-failure", IsRoutine, Veto, Log,
     "it is printed on the way to a failure or a reset",
     F.IsOnFailure),
RULE("asked-for", IsRoutine, Veto, Log,
     "it is behind a verbose switch, or printing is what its function is for",
     F.IsAskedFor),
RULE("info-is-opt-in", IsRoutine, Veto, Log,
     "the project's default level hides INFO already",
     F.IsMuted),
RULE("no-lower-level", IsRoutine, Veto, Log,
     "its logger has no lower level",
     !F.HasLowerLevel),

RULE("kept", IsNoise, Veto, Log,
     "logtidy-startup-noise.KeepMessages names it",
     F.IsKept),
RULE("essential", IsNoise, Veto, Log,
     "it gives a version, an address, the device or the file that is read",
     F.About == Topic::Essential),
RULE("trouble", IsNoise, Veto, Log,
     "it says that something has failed, or is lost",
     F.About == Topic::Trouble),
RULE("result", IsNoise, Veto, Log,
     "it gives a total, a choice, a reason or a part of the program's output",
     F.About == Topic::Result),
RULE("in-run", IsNoise, Veto, RunStart,
     "it is judged with the run of lines that begins here",
     F.RunStart.yes()),
RULE("dump", IsNoise, Support, Log,
     "it shows configuration or internal dimensions",
     F.About == Topic::Dump),
RULE("default", IsNoise, Support, Log,
     "it announces a default or an override",
     F.About == Topic::Default),
RULE("narration", IsNoise, Support, Log,
     "it narrates a step, or one of many items",
     F.About == Topic::Step || F.About == Topic::Item),

RULE("not-start-up", AtStartUp, Veto, Log,
     "no start-up code leads to it or, for a line about one item, no loop there",
     F.Reached.no()),
RULE("some-starts", AtStartUp, Doubt, Log,
     "a test that can change lies on the way, so not every start may print it",
     F.IsConditional),
RULE("start-up", AtStartUp, Support, Reached,
     "{}",
     F.Reached.yes()),
};
// clang-format on

llvm::ArrayRef<RuleOver<StartupFacts>> startupRules() { return Table; }

} // namespace clang::tidy::logtidy
