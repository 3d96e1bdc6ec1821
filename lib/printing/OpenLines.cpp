//===--- OpenLines.cpp - Which output leaves a line open ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ast/Stops.h"
#include "printing/Interpreter.h"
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

ArrayRef<PrintAnalysis::LineEvent> PrintAnalysis::eventsOf(const Body &B) {
  constexpr unsigned MaxDepth = 32;
  if (const auto Known = Events.find(&B); Known != Events.end())
    return Known->second;
  if (EventDepth == MaxDepth)
    return {};
  const llvm::SaveAndRestore Deeper(EventDepth, EventDepth + 1);
  // A recursive call finds this empty.
  std::vector<LineEvent> &Kept = Events[&B];
  std::vector<LineEvent> Found;
  const auto Add = [&](const Stmt *At, const Printing &Does) {
    const StreamSet Opens = Does.streamsWith(OpenLine);
    Found.push_back(
        {At, Opens,
         static_cast<StreamSet>(Does.streamsWith(WholeLine) & ~Opens)});
  };
  ArrayRef<LogSite> Sites = U.sites(B);
  for (ArrayRef<const Stmt *> Rest = B.nodes(); !Rest.empty();) {
    const Stmt *S = Rest.front();
    Rest = Rest.drop_front();
    const auto *Call = dyn_cast<CallExpr>(S);
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    if (!Sites.empty() && S == Sites.front().First) {
      Add(S, interpret({&B, Sites.take_front()}));
      Rest = {B.nodes(Sites.front().Last).end(), Rest.end()};
      Sites = Sites.drop_front();
    } else if (const Body *Definition = U.bodyOf(Callee)) {
      const ArrayRef<LineEvent> Inner = eventsOf(*Definition);
      if (!Inner.empty())
        Found.push_back(
            {S, openLines(*Definition, nullptr), Inner.back().Closes});
    } else if (Callee && Interpreter::isWriter(*Callee)) {
      Interpreter Writer(*this);
      Writer.runCall(*Call);
      Add(S, std::move(Writer).finish());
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

void PrintAnalysis::addCalls(const FunctionDecl &Function, Positions &Found) {
  if (!Callers) {
    Callers.emplace();
    for (const Body &Caller : U.bodies())
      for (const Stmt *S : Caller.nodes()) {
        const FunctionDecl *Callee = nullptr;
        if (const auto *Call = dyn_cast<CallExpr>(S))
          Callee = Call->getDirectCallee();
        else if (const auto *Construct = dyn_cast<CXXConstructExpr>(S))
          Callee = Construct->getConstructor();
        else if (const auto *Lambda = dyn_cast<LambdaExpr>(S))
          Callee = Lambda->getCallOperator();
        if (Callee)
          (*Callers)[Callee->getCanonicalDecl()].emplace_back(&Caller, S);
      }
  }
  const auto Calls = Callers->lookup(Function.getCanonicalDecl());
  Found.insert(Calls.begin(), Calls.end());
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&Function))
    for (const CXXMethodDecl *Overridden : Method->overridden_methods())
      addCalls(*Overridden, Found);
}

bool PrintAnalysis::mayContinueLine(const Body &B, const Stmt *S,
                                    StreamSet Streams) {
  constexpr size_t MaxPlaces = 64;
  // It is not known where a logger writes, so any prefix may be meant for it.
  const StreamSet Prefixed =
      (Streams & setOf(Destination::Logger)) != 0 ? ~StreamSet{0} : Streams;
  Positions Places;
  Places.insert({&B, S});
  for (size_t Next = 0; Next < std::min(Places.size(), MaxPlaces); ++Next) {
    const auto [Within, At] = Places[Next];
    // The code is hot, so what it leaves open at its end comes first next time.
    if ((openLines(*Within, At) & Prefixed) != 0 ||
        (openLines(*Within, nullptr) & Streams) != 0)
      return true;
    if (const FunctionDecl *Function = Within->function())
      addCalls(*Function, Places);
  }
  return false;
}

} // namespace clang::tidy::logtidy
