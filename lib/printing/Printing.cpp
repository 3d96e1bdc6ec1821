//===--- Printing.cpp - Whether a log only prints -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "printing/Printing.h"
#include "ast/Purity.h"
#include "printing/Interpreter.h"
#include "printing/OpenLines.h"
#include "printing/Twins.h"

namespace clang::tidy::logtidy {

StreamSet Printing::streamsWith(Endings Ends) const {
  StreamSet Streams = 0;
  for (const auto [Index, Left] : llvm::enumerate(Output))
    if ((Left & Ends) != 0)
      Streams |= 1U << Index;
  return Streams;
}

PrintAnalysis::PrintAnalysis(const LogUnit &U)
    : U(U), Fixed(U), Lines(std::make_unique<LineTracker>(*this)) {}

PrintAnalysis::~PrintAnalysis() = default;

const Printing &PrintAnalysis::interpret(const Body &Function) {
  // Loggers and getters are short, and most other functions are not.
  constexpr size_t MaxNodes = 1024;
  const auto [Entry, IsNew] = Functions.try_emplace(&Function);
  if (IsNew && Function.nodes().size() > MaxNodes) {
    Entry->second.Doubt =
        quoted(Function.function()) + " is too long to follow";
  } else if (IsNew) {
    Interpreter Run(*this);
    Run.runFunction(Function);
    Entry->second = std::move(Run).finish();
  }
  return Entry->second;
}

Printing PrintAnalysis::interpret(const Line &L) {
  Interpreter Run(*this);
  for (const LogSite &Site : L.Sites)
    Run.runSite(*L.Within, Site);
  return std::move(Run).finish();
}

/// Whether another compiler may get other code for \p Nodes, or another value
/// for a constant that they name. The code may also be elsewhere in the file,
/// and change its statics.
static bool dependsOnCompiler(const Unit &U, SourceRange Code,
                              ArrayRef<const Stmt *> Nodes) {
  CompilerChoices &Choices = U.compilerChoices();
  return Choices.areNear(Code.getBegin()) || Choices.touch(Code) ||
         llvm::any_of(Nodes, [&](const Stmt *S) {
           const auto *Name = dyn_cast<DeclRefExpr>(S);
           return Name && isa<VarDecl, EnumConstantDecl>(Name->getDecl()) &&
                  !isInSystemHeader(*Name->getDecl()) &&
                  (!isa<VarDecl>(Name->getDecl()) ||
                   Name->getType().isConstQualified()) &&
                  Choices.touch(Name->getDecl()->getSourceRange());
         });
}

static void doubtCompiler(const Unit &U, SourceRange Code,
                          ArrayRef<const Stmt *> Nodes, Printing &Does) {
  if (Does.Doubt.empty() &&
      (dependsOnCompiler(U, Code, Nodes) ||
       llvm::any_of(Does.Entered, [&](const Body *B) {
         return dependsOnCompiler(U, B->owner().getSourceRange(), B->nodes());
       })))
    Does.Doubt = "an '#if' gives another compiler code that was not analysed";
}

Printing PrintAnalysis::of(const Line &L) {
  Printing Does = interpret(L);
  if (!Does.Doubt.empty())
    return Does;
  if (Does.streamsWith(OpenLine) != 0)
    Does.Doubt = "it may print only part of a line";
  else if ((Lines->openAt(*L.Within, L.Sites.front()) &
            mayShareLineWith(Does.streamsWith(WholeLine))) != 0)
    Does.Doubt = ContinuesLine;
  const Stmt *First = L.Sites.front().First;
  const Stmt *Last = L.Sites.back().Last;
  doubtCompiler(U, {First->getBeginLoc(), Last->getEndLoc()},
                {L.Within->nodes(First).begin(), L.Within->nodes(Last).end()},
                Does);
  return Does;
}

bool isForOtherUnits(const FunctionDecl &Definition) {
  return Definition.isExternallyVisible() && !Definition.isInlined() &&
         !Definition.isImplicitlyInstantiable();
}

static Conduct conductOf(Printing Does) {
  Conduct Found;
  Found.Doubt = std::move(Does.Doubt);
  if (Found.Doubt.empty() && Does.SetsUpEachThread)
    Found.Doubt = "its logger sets itself up in each thread";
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
  Found.IsBelowInfo = Does.NamesLowLevel;
  Found.SetsUp = Does.SetsUp;
  Found.Stops = Does.MayStop;
  Found.IsFragile = Does.IsFragile;
  Found.PrintsNumbers = Does.PrintsNumbers;
  Found.Calls = std::move(Does.Unseen);
  return Found;
}

std::vector<Conduct> PrintAnalysis::conducts() {
  std::vector<Conduct> All;
  for (const Body &B : U.bodies()) {
    const FunctionDecl *Function = B.function();
    if (!Function || !isForOtherUnits(*Function))
      continue;
    Printing Does = interpret(B);
    doubtCompiler(U, Function->getSourceRange(), B.nodes(), Does);
    Conduct Found = conductOf(std::move(Does));
    Found.PrintsEachTextOnce = printsEachTextOnce(U, *Function);
    Found.OnlyReads = !Function->getReturnType()->isVoidType() && isPure(U, B);
    Found.IsInert = Found.OnlyReads && isInert(U, B);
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
    All.back().ReplacesWriter =
        Function->isExternC() &&
        (Interpreter::isWriter(*Function) ||
         llvm::is_contained({"syslog", "vsyslog", "write"},
                            nameOf(Function).ltrim('_')));
  }
  return All;
}

} // namespace clang::tidy::logtidy
