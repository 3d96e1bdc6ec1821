//===--- OpenLines.cpp - Which output leaves a line open ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "printing/OpenLines.h"
#include "ast/LibraryCalls.h"
#include "ast/Purity.h"
#include "facts/Untraced.h"
#include "printing/Interpreter.h"
#include "printing/Tampering.h"
#include "printing/UntracedOutput.h"
#include "sites/LogCalls.h"
#include "sites/SiteFinder.h"
#include "clang/Analysis/CFG.h"

namespace clang::tidy::logtidy {

/// Output closes a line only if it is sure to be printed.
static LineEvent eventOf(const Printing &Does) {
  if (!Does.Returns)
    return {0, EveryStream | OtherStream};
  const bool MayBeMuted = !Does.LibraryLogs.empty();
  const StreamSet Unsure = Does.streamsWith(~WholeLine);
  return {Does.streamsWith(~(WholeLine | NoText)),
          static_cast<StreamSet>(MayBeMuted ? 0 : EveryStream & ~Unsure)};
}

bool LineTracker::WholeLog::takes(const Body &B, const Stmt *S) const {
  return llvm::any_of(
      Operands, [&](const Expr *Operand) { return B.contains(Operand, S); });
}

LineTracker::WholeLogs LineTracker::interpretLogs(const Body &B) {
  WholeLogs Logs;
  for (const LogSite &Site : U.sites(B)) {
    const Printing Does = Printer.interpret({&B, Site});
    if (Does.IsPartial)
      continue;
    WholeLog &Log = Logs[&Site] = {eventOf(Does), operandsOf(U, B, Site)};
    Followed.insert(&Site);
    if (Log.Opens == 0)
      Plumbing.insert(Does.Entered.begin(), Does.Entered.end());
    if (Log.Opens == 0 && Does.Doubt.empty())
      PlumbedStreams.insert(Does.Streams.begin(), Does.Streams.end());
  }
  return Logs;
}

/// \p Callee is not one of a library's ways to write.
LineEvent LineTracker::eventOfCall(const Body &B, const Expr &Call,
                                   const FunctionDecl *Callee, bool MayClose) {
  const Body *Definition = U.bodyOf(Callee);
  if (!Definition)
    return {};
  const StreamSet AtEnd = flowOf(*Definition).AtEnd;
  if (AtEnd == 0 && !MayClose)
    return {};
  // What it prints may depend on its arguments.
  Interpreter Run(Printer);
  Run.runCall(Call);
  if (const Printing Does = std::move(Run).finish(); !Does.IsPartial)
    return eventOf(Does);
  return {static_cast<StreamSet>(
      (AtEnd & EveryStream) |
      ((AtEnd & OtherStream) != 0 ? streamsGivenTo(U, B, Call) : 0))};
}

/// Without \p MayClose, only what it opens is needed.
LineEvent LineTracker::eventAt(const Body &B, const Stmt *S, bool MayClose) {
  if (const auto *Call = dyn_cast<CallExpr>(S))
    if (const std::optional<LineEvent> Written = eventOfWrite(U, B, *Call))
      return *Written;
  const FunctionDecl *Callee = calleeOf(S);
  return Callee ? eventOfCall(B, *cast<Expr>(S), Callee, MayClose)
                : LineEvent();
}

/// Whether other code may get to run at \p S: a callee, a handler, or a thread
/// that it waits for.
static bool mayInterrupt(PrintAnalysis &Printer, const Body &B, const Stmt *S) {
  const LogUnit &U = Printer.unit();
  const FunctionDecl *Callee = calleeOf(S);
  if (Callee && (isInSystemHeader(*Callee) || Callee->getBuiltinID() != 0) &&
      (onlyTends(*Callee) || Interpreter::isKnown(*Callee)))
    return false;
  if (const auto *Call = dyn_cast<CallExpr>(S)) {
    if (eventOfWrite(U, B, *Call) || isInert(U, S))
      return false;
    // The line is traced through a callee that only prints.
    const Body *Definition = U.bodyOf(certainCallee(*Call));
    if (!Definition)
      return true;
    const Printing &Does = Printer.interpret(*Definition);
    return !Does.Doubt.empty() || !Does.Unseen.empty();
  }
  return isa<AtomicExpr, CoroutineSuspendExpr, CXXConstructExpr, CXXDeleteExpr,
             CXXDefaultArgExpr, CXXThrowExpr, ImplicitCastExpr>(S) &&
         !isInert(U, S);
}

/// Whether \p B names just one stream besides the standard ones. Only then does
/// a write to it end the line that an earlier one began.
static bool hasOneOtherStream(const LogUnit &U, const Body &B) {
  llvm::SmallDenseSet<StringRef> Others;
  for (const Stmt *S : B.nodes())
    if (const auto *E = dyn_cast<Expr>(S);
        isa<ArraySubscriptExpr, DeclRefExpr, MemberExpr>(S) &&
        isStream(E->getType()) && !standardStream(U, E))
      Others.insert(U.text(S));
  return Others.size() == 1;
}

/// Whether \p Function ends each line that it begins, if its last text does.
static bool endsAsItsText(PrintAnalysis &Printer, const Body &Function) {
  Endings Allowed = 0;
  for (const auto [Index, Parameter] : llvm::enumerate(
           Function.function()->parameters().take_front(MaxParameters - 1)))
    if (isText(Parameter->getType().getNonReferenceType()))
      Allowed = NoText | WholeLine | endingOfParameter(Index + 1);
  if (Allowed == 0)
    return false;
  Interpreter Run(Printer);
  Run.runFunction(Function, /*ToEnd=*/true);
  const Printing Does = std::move(Run).finish();
  return !Does.IsPartial && Does.streamsWith(~Allowed) == 0;
}

/// Where the line begins that \p S leaves open. A logger leaves that to the
/// text which it is given.
SourceLocation LineTracker::writeBehind(const Stmt *S) {
  const Body *Callee = U.bodyOf(calleeOf(S));
  if (!Callee || (flowOf(*Callee).AtEnd & EveryStream) == 0 ||
      flowOf(*Callee).BegunAt.isInvalid() || endsAsItsText(Printer, *Callee))
    return S->getBeginLoc();
  return flowOf(*Callee).BegunAt;
}

void LineTracker::trace(const Body &B, const WholeLogs &Logs, Flow &Out) {
  CFG::BuildOptions Options;
  Options.setAllAlwaysAdd();
  Options.AddInitializers = true;
  const std::unique_ptr<CFG> Graph =
      B.function() ? CFG::buildCFG(&B.owner(), B.owner().getBody(),
                                   &B.context(), Options)
                   : nullptr;
  if (!Graph) {
    for (const Stmt *S : B.nodes())
      Out.At[S] = Out.Ever;
    Out.AtEnd = Out.IfInterrupted = Out.Ever;
    return;
  }
  const StreamSet Named =
      hasOneOtherStream(U, B)
          ? EveryStream | OtherStream
          : setOf(Destination::Stdout) | setOf(Destination::Stderr);
  struct Lines {
    StreamSet Open = 0;
    SourceLocation BegunAt;
  };
  const auto Step = [&](const Stmt *S, Lines Before) -> Lines {
    const StreamSet Open = Before.Open;
    if (Open != 0)
      Out.At[S] |= Open;
    const LogSite *Site = siteAround(U, B, S);
    const auto Log = Logs.find(Site);
    LineEvent Event = eventAt(B, S, Open != 0 && Log == Logs.end());
    if (Log == Logs.end() || Log->second.takes(B, S)) {
      Event.Closes &= Named;
      if (Open != 0 && mayInterrupt(Printer, B, S))
        Out.IfInterrupted |= Open;
      if ((Open & EveryStream) != 0 && Out.BegunAt.isInvalid() &&
          (Out.IfInterrupted != 0 || U.bodyOf(calleeOf(S))))
        Out.BegunAt = Before.BegunAt;
    } else if (S == Site->Sink) {
      Event = {Log->second.Opens, Log->second.Closes};
    } else {
      Event = {
          static_cast<StreamSet>(Event.Opens != 0 ? Log->second.Opens : 0)};
    }
    const StreamSet Left = Open & ~Event.Closes;
    const bool Begins = (Left & EveryStream) == 0 && Event.Opens != 0;
    return {static_cast<StreamSet>(Left | Event.Opens),
            Begins ? writeBehind(S) : Before.BegunAt};
  };
  // A handler has no way in from the entry, so each block is run at least once.
  std::vector<Lines> Entries(Graph->getNumBlockIDs());
  SmallVector<const CFGBlock *> Pending(Graph->begin(), Graph->end());
  while (!Pending.empty()) {
    const CFGBlock &Block = *Pending.pop_back_val();
    Lines Now = Entries[Block.getBlockID()];
    for (const CFGElement &Element : Block)
      if (const std::optional<CFGStmt> Node = Element.getAs<CFGStmt>();
          Node && B.has(Node->getStmt()))
        Now = Step(Node->getStmt(), Now);
    if (Block.hasNoReturnElement() ||
        (!Block.empty() && Block.back().getAs<CFGStmt>() &&
         isa<CXXThrowExpr>(Block.back().castAs<CFGStmt>().getStmt())))
      continue;
    for (const CFGBlock *Next : Block.succs()) {
      Lines *Entry = Next ? &Entries[Next->getBlockID()] : nullptr;
      if (!Entry || (Now.Open & ~Entry->Open) == 0)
        continue;
      if ((Entry->Open & EveryStream) == 0)
        Entry->BegunAt = Now.BegunAt;
      Entry->Open |= Now.Open;
      Pending.push_back(Next);
    }
  }
  const Lines &AtEnd = Entries[Graph->getExit().getBlockID()];
  Out.AtEnd = AtEnd.Open;
  if ((AtEnd.Open & EveryStream) != 0)
    Out.BegunAt = AtEnd.BegunAt;
}

/// In `cout << "sum: " << sum() << '\n'`, the first operand is out by the time
/// that the second is computed.
void LineTracker::addLinesWithin(const Body &B, const LogSite &Site,
                                 const WholeLog &Log, Flow &Out) {
  StreamSet Begun = 0;
  // Each call prints after its operands.
  SmallVector<const Stmt *> Around;
  for (const Stmt *S :
       ArrayRef(B.nodes(Site.First).begin(), B.nodes(Site.Last).end())) {
    while (!Around.empty() && !B.contains(Around.back(), S))
      Begun |= eventAt(B, Around.pop_back_val(), /*MayClose=*/false).Opens;
    if (!isa<CallExpr, CXXConstructExpr>(S))
      continue;
    Around.push_back(S);
    if ((Begun & EveryStream) == 0 || !Log.takes(B, S))
      continue;
    Out.Within[S] |= Begun;
    if (Unwinding.mayUnwind(S))
      Out.IfInterrupted |= Begun;
  }
}

/// Visits the nodes that a compiler may evaluate after \p S, though they stand
/// before it: the earlier arguments of a call, and the left side of an
/// operator.
static void forEachUnordered(const Body &B, const Stmt *S,
                             llvm::function_ref<void(const Stmt *)> Visit) {
  for (; isa_and_nonnull<Expr>(B.parent(S)) && !B.isDiscarded(S);
       S = B.parent(S)) {
    if (!streamChainOf(cast<Expr>(B.parent(S))).Operands.empty())
      return;
    std::for_each(B.nodes(B.parent(S)).begin() + 1, B.nodes(S).begin(), Visit);
  }
}

const LineTracker::Flow &LineTracker::flowOf(const Body &B) {
  constexpr unsigned MaxDepth = 32;
  if (const auto Known = Flows.find(&B); Known != Flows.end())
    return Known->second;
  if (Unfinished.size() >= MaxDepth || !Unfinished.insert(&B).second) {
    Presumed.insert(&B);
    return Flows[nullptr];
  }
  Flow Found;
  const WholeLogs Logs = interpretLogs(B);
  StreamSet Unclosed = 0;
  for (const LineEvent &Event : llvm::make_second_range(Logs))
    Unclosed |= Event.Opens;
  for (const Stmt *S : B.nodes()) {
    if (!isa<CallExpr, CXXConstructExpr>(S))
      continue;
    const LogSite *Site = siteAround(U, B, S);
    if (!Logs.contains(Site) || Logs.find(Site)->second.takes(B, S))
      if (const StreamSet Opens = eventAt(B, S, /*MayClose=*/false).Opens) {
        Unclosed |= Opens;
        forEachUnordered(
            B, S, [&](const Stmt *Other) { Found.Within[Other] |= Opens; });
      }
    // A callee's writes to the stream that it is given are traced only here.
    if (const Body *Callee = U.bodyOf(calleeOf(S));
        Callee && (flowOf(*Callee).Ever & OtherStream) != 0) {
      const StreamSet Given = streamsGivenTo(U, B, *cast<Expr>(S));
      Found.Within[S] |= Given;
      Found.Ever |= Given;
      if ((flowOf(*Callee).IfInterrupted & OtherStream) != 0)
        Found.IfInterrupted |= Given;
    }
  }
  Found.Ever |= Unclosed;
  if (Unclosed != 0)
    trace(B, Logs, Found);
  for (const auto &[Site, Log] : Logs)
    addLinesWithin(B, *Site, Log, Found);
  // A logger may end its line in a buffer, and calls its helpers meanwhile.
  if (((Found.AtEnd | Found.IfInterrupted) & EveryStream) != 0 &&
      B.function()) {
    if (const Printing &Does = Printer.interpret(B);
        Does.Doubt.empty() && !Does.IsPartial) {
      Found.AtEnd &= eventOf(Does).Opens;
      Found.IfInterrupted &= Does.Unseen.empty() ? 0 : EveryStream;
    }
  }
  Unfinished.erase(&B);
  return Flows[&B] = std::move(Found);
}

StreamSet LineTracker::openAt(const Body &B, const LogSite &Site) {
  const Flow &Own = flowOf(B);
  // If it runs again, what it has left open comes first.
  StreamSet Open = B.function()->isMain() ? 0 : Own.AtEnd;
  for (const Stmt *S :
       ArrayRef(B.nodes(Site.First).begin(), B.nodes(Site.Last).end()))
    Open |= Own.At.lookup(S);
  return (Open & OtherStream) != 0 || followsUnwinding(B, Site.First)
             ? EveryStream
             : Open;
}

const UntracedOutput &LineTracker::untracedOutput() {
  if (!Untraced)
    Untraced = UntracedFinder(*this).find();
  return *Untraced;
}

LineStates LineTracker::statesOf(const Body &B) {
  const Disturbances InFile = untracedOutput().ByFile.lookup(
      U.sources().getDecomposedExpansionLoc(B.owner().getLocation()).first);
  const Flow &Own = flowOf(B);
  LineStates States;
  // A logger's helpers run within its line.
  States.IfInterrupted =
      Plumbing.contains(&B) ? 0 : Own.IfInterrupted & EveryStream;
  States.AtEnd = (Own.AtEnd & EveryStream) | InFile;
  States.BegunAt = Own.BegunAt;
  States.EndsAsItsText =
      (Own.AtEnd & EveryStream) != 0 && endsAsItsText(Printer, B);
  for (const auto *Lines : {&Own.At, &Own.Within})
    for (const auto &[S, Open] : *Lines)
      States.At[S] |= Open & EveryStream;
  return States;
}

} // namespace clang::tidy::logtidy
