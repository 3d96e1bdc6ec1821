//===--- OpenLines.cpp - Which output leaves a line open ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/Stops.h"
#include "printing/Interpreter.h"
#include "sites/LogCalls.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::logtidy {

/// Whether the program goes on, in the ordinary way, after the block of \p S.
static bool isSurvived(const Unit &U, const Body &B, const Stmt *S) {
  const Scope *Within = B.scope(S);
  const auto *Block = Within ? dyn_cast<CompoundStmt>(Within->Region) : nullptr;
  const auto *Last = Block && Within->Is == Scope::Branch
                         ? dyn_cast_or_null<Expr>(Block->body_back())
                         : nullptr;
  return !Last || !stopsAt(U, B, Last->IgnoreImplicit());
}

static LineEvent eventOf(const Stmt *At, const Printing &Does) {
  const StreamSet Opens = Does.streamsWith(OpenLine);
  return {At, Opens,
          static_cast<StreamSet>(Does.streamsWith(WholeLine) & ~Opens)};
}

/// \p Call is a call or a construction that is no log.
std::optional<LineEvent> PrintAnalysis::eventAt(const Expr &Call) {
  const auto *Plain = dyn_cast<CallExpr>(&Call);
  const FunctionDecl *Callee =
      Plain ? Plain->getDirectCallee()
            : cast<CXXConstructExpr>(Call).getConstructor();
  StreamSet Given = 0;
  for (const Stmt *Argument : Call.children())
    if (const auto Stream = standardStream(U, cast<Expr>(Argument)))
      Given |= setOf(*Stream);
  const Body *Definition = U.bodyOf(Callee);
  const bool IsWriter = Callee && Interpreter::isWriter(*Callee);
  if (IsWriter || (Given != 0 && Definition)) {
    Interpreter Writer(*this);
    Writer.runCall(Call);
    const Printing Does = std::move(Writer).finish();
    // What cannot be followed may write anything to the stream that it is
    // given.
    LineEvent Event = eventOf(&Call, Does);
    if ((Given & ~Does.streamsWith(OpenLine | WholeLine)) != 0 &&
        !Does.Doubt.empty())
      Event.Opens |= Given;
    return Event;
  }
  if (Given != 0 && !(Callee && isInSystemHeader(*Callee)))
    return LineEvent{&Call, Given, 0};
  if (!Definition || eventsOf(*Definition).empty())
    return std::nullopt;
  return LineEvent{&Call, openLinesAt(*Definition, nullptr),
                   eventsOf(*Definition).back().Closes};
}

ArrayRef<LineEvent> PrintAnalysis::eventsOf(const Body &B) {
  constexpr unsigned MaxDepth = 32;
  if (const auto Known = Events.find(&B); Known != Events.end())
    return Known->second;
  if (EventDepth == MaxDepth)
    return {};
  const llvm::SaveAndRestore Deeper(EventDepth, EventDepth + 1);
  // A recursive call finds this empty.
  std::vector<LineEvent> &Kept = Events[&B];
  std::vector<LineEvent> Found;
  ArrayRef<LogSite> Sites = U.sites(B);
  for (ArrayRef<const Stmt *> Rest = B.nodes(); !Rest.empty();) {
    const Stmt *S = Rest.front();
    Rest = Rest.drop_front();
    if (!Sites.empty() && S == Sites.front().First) {
      Found.push_back(eventOf(S, interpret({&B, Sites.take_front()})));
      Rest = {B.nodes(Sites.front().Last).end(), Rest.end()};
      Sites = Sites.drop_front();
    } else if (isa<CallExpr, CXXConstructExpr>(S)) {
      if (const std::optional<LineEvent> Event = eventAt(*cast<Expr>(S)))
        Found.push_back(*Event);
    }
  }
  llvm::erase_if(Found, [&](const LineEvent &Event) {
    return !isSurvived(U, B, Event.At);
  });
  return Kept = std::move(Found);
}

/// Whether \p Inner runs only if the statements of scope \p Outer do.
static bool liesWithin(const Scope *Inner, const Scope *Outer) {
  // The statements after an early exit are as good as those before it.
  while (Outer && Outer->Is == Scope::AfterExit)
    Outer = Outer->Parent;
  while (Inner && Inner != Outer)
    Inner = Inner->Parent;
  return Inner == Outer;
}

StreamSet PrintAnalysis::openLines(const Body &B, const Stmt *Until) {
  constexpr size_t MaxLookAhead = 64;
  const ArrayRef<LineEvent> Earlier =
      eventsOf(B).take_while([&](const LineEvent &Event) {
        return !Until || B.precedes(Event.At, Until);
      });
  StreamSet Open = 0;
  for (const auto [Index, Event] : llvm::enumerate(Earlier)) {
    StreamSet Left = Event.Opens & ~Open;
    for (const LineEvent &Later :
         Earlier.drop_front(Index + 1).take_front(Left != 0 ? MaxLookAhead : 0))
      if (liesWithin(B.scope(Event.At), B.scope(Later.At)) ||
          (Until && liesWithin(B.scope(Until), B.scope(Later.At))))
        Left &= ~Later.Closes;
    Open |= Left;
  }
  return Open;
}

StreamSet PrintAnalysis::openLinesAt(const Body &B, const Stmt *S) {
  constexpr size_t MaxEvents = 256;
  if (!LeftOpen.contains(&B)) {
    OpenStreams Found{0, openLines(B, nullptr)};
    for (const LineEvent &Event : eventsOf(B))
      Found.Ever |= Event.Opens;
    LeftOpen[&B] = Found;
  }
  const auto [Ever, AtEnd] = LeftOpen[&B];
  if (!S || Ever == AtEnd)
    return AtEnd;
  // If it runs again, what it has left open comes first.
  return eventsOf(B).size() > MaxEvents ? Ever : AtEnd | openLines(B, S);
}

} // namespace clang::tidy::logtidy
