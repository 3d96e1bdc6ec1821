//===--- Printing.cpp - Whether a log only prints -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "printing/Printing.h"
#include "ast/Purity.h"
#include "printing/Interpreter.h"
#include "printing/Twins.h"

namespace clang::tidy::logtidy {

StreamSet Printing::streamsWith(Endings Ends) const {
  StreamSet Streams = 0;
  for (const auto [Index, Left] : llvm::enumerate(Output))
    if ((Left & Ends) != 0)
      Streams |= 1U << Index;
  return Streams;
}

Printing PrintAnalysis::interpret(const Line &L) {
  Interpreter Run(*this);
  for (const LogSite &Site : L.Sites)
    Run.runSite(*L.Within, Site);
  return std::move(Run).finish();
}

Printing PrintAnalysis::of(const Line &L) {
  Printing Does = interpret(L);
  for (LogInput &Input : Does.Inputs)
    Input.MayThrow = llvm::any_of(L.Within->nodes(Input.E), [&](const Stmt *S) {
      return Unwinding.mayUnwind(S);
    });
  if (!Does.Doubt.empty())
    return Does;
  if (Does.streamsWith(OpenLine) != 0)
    Does.Doubt = "it may print only part of a line";
  else if ((openLinesAt(*L.Within, L.Sites.front().First) &
            mayShareLineWith(Does.streamsWith(WholeLine))) != 0)
    Does.Doubt = ContinuesLine;
  return Does;
}

static Conduct conductOf(Printing Does) {
  Conduct Found;
  Found.Doubt = std::move(Does.Doubt);
  if (!Found.Doubt.empty())
    return Found;
  Found.OnlyPrints = true;
  Found.Output = 0;
  for (const Endings Ends : Does.Output)
    Found.Output |= Ends;
  for (const auto [Index, Input] :
       llvm::enumerate(ArrayRef(Does.Inputs).take_front(MaxParameters))) {
    Found.LooksInto |= static_cast<ParameterSet>(Input.IsLookedInto) << Index;
    Found.Changes |= static_cast<ParameterSet>(Input.IsChanged) << Index;
  }
  Found.TestsLevel = Does.TestsLevel || Does.SetsUp ||
                     llvm::any_of(Does.LibraryLogs, [](const LogSite &Log) {
                       return !Log.Form->LevelTest.empty();
                     });
  Found.Stops = Does.MayStop;
  Found.Calls = std::move(Does.Unseen);
  return Found;
}

std::vector<Conduct> PrintAnalysis::conducts() {
  // Loggers and getters are short, and most other functions are not.
  constexpr size_t MaxNodes = 1024;
  std::vector<Conduct> All;
  for (const Body &B : U.bodies()) {
    const FunctionDecl *Function = B.function();
    if (!Function || !Function->isExternallyVisible() ||
        Function->isInlined() || Function->isImplicitlyInstantiable())
      continue;
    Conduct Found;
    Found.Doubt = quoted(Function) + " is too long to follow";
    if (B.nodes().size() <= MaxNodes) {
      Interpreter Run(*this);
      Run.runFunction(B);
      Found = conductOf(std::move(Run).finish());
      Found.PrintsEachTextOnce = printsEachTextOnce(*Function);
      Found.OnlyReads =
          !Function->getReturnType()->isVoidType() && isPure(U, B);
    }
    const bool MayBeLogger =
        Function->isVariadic() ||
        llvm::any_of(Function->parameters(), [](const ParmVarDecl *Parameter) {
          return isText(Parameter->getType());
        });
    if (!MayBeLogger)
      Found.Doubt.clear();
    // Another definition takes the place of a weak one.
    All.push_back(Function->isWeak() ? Conduct() : std::move(Found));
    All.back().Id = Ids.of(*Function);
  }
  return All;
}

} // namespace clang::tidy::logtidy
