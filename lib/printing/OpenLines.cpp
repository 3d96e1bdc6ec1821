//===--- OpenLines.cpp - Which output leaves a line open ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "printing/Interpreter.h"
#include "printing/Streams.h"
#include "sites/SiteFinder.h"

namespace clang::tidy::logtidy {

/// Whether \p S is seen to unwind, or is a call that its function expects to.
static bool mayThrow(UnwindFinder &Unwinding, const Body &B, const Stmt *S) {
  const auto *Call = dyn_cast<CallExpr>(S);
  return Unwinding.mayUnwind(S) ||
         (Call && !isStream(Call->getType()) && isTried(B, S));
}

/// Whether a statement between \p From and \p To can jump past the latter.
static bool jumpsBetween(UnwindFinder &Unwinding, const Body &B,
                         const Stmt *From, const Stmt *To) {
  constexpr ptrdiff_t MaxNodes = 4096;
  const auto *First = From ? B.nodes(From).end() : B.nodes().begin();
  const auto *Last = B.nodes(To).begin();
  return Last - First > MaxNodes ||
         std::any_of(First, std::max(First, Last), [&](const Stmt *S) {
           // A jump within a loop that lies in between stays in that loop.
           return isa<ReturnStmt, GotoStmt>(S) || mayThrow(Unwinding, B, S) ||
                  (isa<BreakStmt, ContinueStmt>(S) && B.loop(S) == B.loop(To));
         });
}

/// Whether \p Inner runs only if the statements of scope \p Outer do.
static bool liesWithin(const Scope *Inner, const Scope *Outer) {
  while (Inner && Inner != Outer)
    Inner = Inner->Parent;
  return Inner == Outer;
}

/// The lines that \p Events leave open at \p Until or, if that is null, at
/// their end.
static StreamSet leftOpenBy(UnwindFinder &Unwinding, const Body &B,
                            ArrayRef<LineEvent> Events, const Stmt *Until) {
  constexpr size_t MaxLookAhead = 64;
  const auto IsInSwitch = [&](const Stmt *S) {
    return B.scope(S) && B.scope(S)->Is == Scope::Switch;
  };
  StreamSet Open = 0;
  for (const auto [Index, Event] : llvm::enumerate(Events)) {
    if (Event.IsLastWord &&
        !(Until && B.contains(B.scope(Event.At)->Region, Until)))
      continue;
    StreamSet Left = Event.Opens & ~Open;
    for (const LineEvent &Later :
         Events.drop_front(Index + 1).take_front(Left != 0 ? MaxLookAhead : 0))
      // A call's arguments are evaluated before it prints.
      if ((Left & Later.Closes) != 0 &&
          !B.contains(Event.Within ? Event.Within : Event.At, Later.At) &&
          !(Until && Later.At != Until && B.contains(Later.At, Until)) &&
          ((Until && !IsInSwitch(Later.At) &&
            liesWithin(B.scope(Until), B.scope(Later.At))) ||
           (liesWithin(B.scope(Event.At), B.scope(Later.At)) &&
            !jumpsBetween(Unwinding, B, Event.At, Later.At))))
        Left &= ~Later.Closes;
    Open |= Left;
  }
  return Open;
}

const PrintAnalysis::LineFlow &PrintAnalysis::flowOf(const Body &B) {
  constexpr unsigned MaxDepth = 32;
  settleFlows();
  if (const auto Known = Flows.find(&B); Known != Flows.end())
    return Known->second;
  if (Unfinished.size() >= MaxDepth || !Unfinished.insert(&B).second)
    return Assumed[&B];
  LineFlow Flow{eventsOf(B)};
  Flow.AtEnd = leftOpenBy(Unwinding, B, Flow.Events, nullptr);
  for (const LineEvent &Event : Flow.Events) {
    Flow.Ever |= Event.Opens;
    Flow.Meanwhile |= Event.Opens | Event.Meanwhile;
    if ((Event.Closes & ~Flow.Closes) != 0 && !B.scope(Event.At) &&
        !jumpsBetween(Unwinding, B, nullptr, Event.At))
      Flow.Closes |= Event.Closes;
  }
  Flow.Closes &= EveryStream & ~Flow.AtEnd;
  if (Flow.Ever != 0)
    if (const auto *Label = llvm::find_if(B.nodes(), llvm::IsaPred<LabelStmt>);
        Label != B.nodes().end())
      Flow.FirstLabel = *Label;
  Unfinished.erase(&B);
  return Flows[&B] = std::move(Flow);
}

void PrintAnalysis::settleFlows() {
  // A cycle of calls is first assumed to open nothing, and then what it did.
  while (!std::exchange(AreFlowsSettled, true)) {
    Flows.clear();
    ClassFlows.clear();
    for (const Body &B : U.bodies())
      flowOf(B);
    for (auto &[B, Guess] : Assumed) {
      const auto Found = Flows.find(B);
      if (Found == Flows.end() ||
          ((Found->second.AtEnd & ~Guess.AtEnd) |
           (Found->second.Meanwhile & ~Guess.Meanwhile)) == 0)
        continue;
      Guess.AtEnd |= Found->second.AtEnd;
      Guess.Meanwhile |= Found->second.Meanwhile;
      AreFlowsSettled = false;
    }
  }
}

/// Whether an exception or a `longjmp` can lead to \p S, from the middle of any
/// line.
static bool followsUnwinding(const Body &B, const Stmt *S) {
  for (const Scope *Within = B.scope(S); Within; Within = Within->Parent)
    if (Within->Is == Scope::Handler ||
        (Within->Condition &&
         llvm::any_of(B.nodes(Within->Condition), [](const Stmt *Part) {
           const auto *Call = dyn_cast<CallExpr>(Part);
           return Call && nameOf(Call->getDirectCallee()).ends_with("setjmp");
         })))
      return true;
  return false;
}

StreamSet PrintAnalysis::openLinesAt(const Body &B, const Stmt *S) {
  const StreamSet Open = leftOpenAt(B, S);
  return S && ((Open & GivenStream) != 0 || followsUnwinding(B, S))
             ? EveryStream
             : Open & EveryStream;
}

/// Most streams that a function is given are files. So it is the caller which
/// passes a standard one that says so, for all that its callee runs.
StreamSet PrintAnalysis::openLinesWithin(const Body &B, const Expr &Call) {
  StreamSet Open = leftOpenAt(B, &Call) | streamsGivenTo(U, B, Call);
  // What `std::async` is given may run at any later time.
  if (const auto *Plain = dyn_cast<CallExpr>(&Call);
      followsUnwinding(B, &Call) ||
      (Plain && nameOf(Plain->getDirectCallee()) == "async"))
    return EveryStream;
  // In `cout << "sum: " << sum() << '\n'`, the first operand is out already. A
  // logger keeps it back until the line is whole.
  const LogSite *Site = siteAround(U, B, &Call);
  for (const Stmt *S = B.parent(&Call); isa_and_nonnull<Expr>(S);
       S = B.parent(S))
    if (const auto *Chain = dyn_cast<CXXOperatorCallExpr>(S);
        Chain && Chain->getOperator() == OO_LessLess &&
        B.contains(Chain->getArg(1), &Call))
      if (const StreamSet Written = streamsOf(U, B, Chain->getArg(0));
          Written != EveryStream || !Site)
        Open |= Written;
  // `LOG_STEP("name", run())` may print a part of its line before the call.
  if (Site && Site->Macro && !Site->Form && B.precedes(Site->Sink, &Call) &&
      !B.contains(Site->Sink, &Call))
    Open |= EveryStream;
  // A caller that is out of sight cannot say.
  return (Open & GivenStream) != 0 && !B.owner().isReferenced()
             ? EveryStream
             : Open & EveryStream;
}

StreamSet PrintAnalysis::leftOpenAt(const Body &B, const Stmt *S) {
  constexpr size_t MaxEvents = 256;
  const LineFlow &Flow = flowOf(B);
  const ArrayRef<LineEvent> All = Flow.Events;
  const StreamSet Ever = Flow.Ever;
  if (!S)
    return Flow.AtEnd;
  // If it runs again, what it has left open comes first. So it is with a loop.
  StreamSet Open = B.function()->isMain() ? 0 : Flow.AtEnd;
  const auto Before = [&](const Stmt *Limit) {
    return All
        .take_while(
            [&](const LineEvent &Event) { return B.precedes(Event.At, Limit); })
        .size();
  };
  if (Ever != Open && All.size() <= MaxEvents &&
      !(Flow.FirstLabel && B.precedes(Flow.FirstLabel, S))) {
    Open |= leftOpenBy(Unwinding, B, All.take_front(Before(S)), S);
    for (const Scope *Loop = B.loop(S); Loop; Loop = B.loop(Loop->Owner))
      Open |= leftOpenBy(Unwinding, B,
                         All.drop_front(Before(Loop->Owner))
                             .take_while([&](const LineEvent &Event) {
                               return B.contains(Loop->Owner, Event.At);
                             }),
                         nullptr);
  } else {
    Open = Ever;
  }
  return Open;
}

} // namespace clang::tidy::logtidy
