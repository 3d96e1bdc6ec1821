//===--- Conducts.cpp - Whether other units bear a fix out ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "solver/Conducts.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::logtidy {

Conducts::Conducts(llvm::ArrayRef<const UnitSummary *> Units) {
  for (const UnitSummary *Summary : Units)
    for (const Conduct &Known : Summary->Conducts) {
      ById[Known.Id].push_back(&Known);
      HasOwnWriter |= Known.ReplacesWriter;
    }
}

/// \p Ends, with the arguments of \p Call in place of the parameters.
static Endings resolve(Endings Ends, const UnseenCall &Call) {
  Endings Resolved = Ends & AnyEnding;
  for (unsigned Index = 0; Index < MaxParameters; ++Index) {
    if ((Ends & endingOfParameter(Index)) == 0)
      continue;
    const Endings Given =
        Index < Call.Arguments.size() ? Call.Arguments[Index] : AnyEnding;
    // An empty text leaves open whatever stands before it.
    Resolved |= (Given & NoText) != 0 ? AnyEnding : Given;
  }
  return Resolved;
}

static const char *excessOf(const Conduct &Does, const UnseenCall &Call) {
  if ((Does.Changes & ~Call.Scratch) != 0)
    return "changes an argument";
  if ((Does.LooksInto & Call.Sealed) != 0)
    return "reads more of an argument than a key would";
  if (Does.Output != NoText && !Call.MayPrint)
    return "prints too";
  if ((resolve(Does.Output, Call) & OpenLine) != 0)
    return "may leave the line open";
  if (Does.TestsLevel && !Call.MayTestLevel)
    return "tests or sets the level, and the guard would be spent while that "
           "is off";
  if (Does.IsBelowInfo && !Call.MayBeBelowInfo)
    return "prints below INFO, and the guard would be spent while that is off";
  if (Does.IsFragile && !Call.MayBeFragile)
    return "takes a lock or suits only some values, and would run on more "
           "passes";
  if (Does.SetsUp && !Call.MaySetUp)
    return "sets itself up on its first call, which may then come later";
  if (Does.PrintsNumbers && !Call.MayPrintNumbers)
    return "prints numbers, and other code changes how those are printed";
  return Does.Stops && !Call.MayStop ? "may end the program" : nullptr;
}

static const char *claimOf(UnseenCall::Kind Is) {
  switch (Is) {
  case UnseenCall::Plumbing:
    return "do nothing but print";
  case UnseenCall::Key:
    return "be free of side effects";
  case UnseenCall::InertKey:
    return "be free of side effects, and always to return";
  case UnseenCall::Twin:
    break;
  }
  return "print each text once";
}

std::string Conducts::doubtAbout(const UnseenCall &Call,
                                 unsigned &Budget) const {
  const std::string Name = "'" + Call.Name + "' ";
  const char *Claim = claimOf(Call.Is);
  const auto Found = ById.find(Call.Id);
  if (Found == ById.end() || Budget == 0)
    return Name + "is not shown to " + Claim +
           (Call.MayPrint ? "; an entry in 'logtidy.Loggers' can vouch for it"
                          : "");
  --Budget;
  for (const Conduct *Does : Found->second) {
    if (Call.Is != UnseenCall::Plumbing) {
      if ((Call.Is == UnseenCall::Key && Does->OnlyReads) ||
          (Call.Is == UnseenCall::InertKey && Does->IsInert) ||
          (Call.Is == UnseenCall::Twin && Does->PrintsEachTextOnce))
        continue;
      return Name + "is not shown to " + Claim;
    }
    if (!Does->OnlyPrints)
      return Does->Doubt.empty() ? Name + "is not shown to " + Claim
                                 : Does->Doubt;
    if (const char *Excess = excessOf(*Does, Call))
      return Name + Excess;
    for (UnseenCall Next : Does->Calls) {
      for (Endings &Argument : Next.Arguments)
        Argument = resolve(Argument, Call);
      Next.MayTestLevel &= Call.MayTestLevel;
      Next.MayBeBelowInfo = Call.MayBeBelowInfo;
      Next.MayStop = Call.MayStop;
      Next.MayBeFragile = Call.MayBeFragile;
      Next.MaySetUp = Call.MaySetUp;
      Next.MayPrintNumbers = Call.MayPrintNumbers;
      if (std::string Doubt = doubtAbout(Next, Budget); !Doubt.empty())
        return Doubt;
    }
  }
  return {};
}

/// Whether the log can print the same text again, so that the test which it
/// moves behind may lift the doubt that kept it from being reported.
static bool mayRepeat(const Program &Whole, SiteInstance Log) {
  const auto IsHot = [&](Heat Kind) {
    return Whole.whyHot(Log.Node, Kind, ~SignalSet{0}).has_value();
  };
  if (Whole.variationOf(Log.Site->Arguments, Log.Node) >= Variation::Unknown)
    return false;
  // In an entry point itself, it is reported with a test or without.
  if (Whole.node(Log.Node).is(IsEntryPoint) && !Log.Site->Conditional)
    return Log.Site->Severity <= Level::Debug;
  return Log.Site->After.Repeats || IsHot(Heat::PerLayer) || IsHot(Heat::Loop);
}

std::string Conducts::doubtAbout(const Presumptions &Presumed,
                                 const Location &Where,
                                 const Program &Whole) const {
  if (HasOwnWriter && Presumed.Streams != 0)
    return "the project replaces one of the C library's functions that write";
  unsigned Budget = 256;
  const OutputState Output = Whole.outputAt(Where);
  const Disturbances Found = Output.kinds();
  for (UnseenCall Call : Presumed.Calls) {
    Call.MayPrintNumbers = (Found & NumberStyle) == 0;
    if (std::string Doubt = doubtAbout(Call, Budget); !Doubt.empty())
      return Doubt;
  }
  if (Presumed.IsNoRepeat &&
      llvm::any_of(Whole.sitesAt(Where),
                   [&](SiteInstance Log) { return mayRepeat(Whole, Log); }))
    return "in its new place it may be reported as a repeat";
  if (Presumed.HasOneThread &&
      llvm::any_of(Whole.sitesAt(Where), [&](SiteInstance Log) {
        return Whole.runsOnThread(Log.Node);
      }))
    return "several threads may run it, and the guard may not be safe between "
           "them";
  if (Presumed.HasNoThreads && Whole.startsThreads())
    return "the program has threads, and the guard may not be safe between "
           "them";
  const StreamSet Shared = mayShareLineWith(Presumed.Streams);
  if (const Location *Write = Output.writeTo(Shared))
    return llvm::formatv("{0}, as at {1}:{2}", ContinuesLine,
                         llvm::sys::path::filename(Write->File), Write->Line);
  if ((Found & Shared) != 0)
    return ContinuesLine;
  if ((Found & untraced(Shared)) != 0)
    return "code that is not followed may begin a line on its stream, or "
           "redirect that";
  if ((Found & NumberStyle) != 0 && Presumed.PrintsNumbers)
    return "other code changes how its numbers are printed";
  return {};
}

} // namespace clang::tidy::logtidy
