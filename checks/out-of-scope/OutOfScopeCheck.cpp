//===--- OutOfScopeCheck.cpp - logtidy-out-of-scope -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/OutOfScopeCheck.h"
#include "out-of-scope/Doubts.h"
#include "out-of-scope/NameFaults.h"
#include "out-of-scope/Placeholders.h"
#include "out-of-scope/ValueFaults.h"
#include "out-of-scope/Views.h"
#include "out-of-scope/WrittenCode.h"
#include "out-of-scope/fixes/AssignFix.h"
#include "out-of-scope/fixes/MovePlanner.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::logtidy {

/// Says how the path gets past the definitions.
static Diagnosis::Note describeBypass(const LogUnit &U,
                                      const BlockEdge &Bypass) {
  const SourceLocation Loc = Bypass.Cause->getBeginLoc();
  if (isa<GotoStmt>(Bypass.Cause))
    return {Loc, "this jump skips that"};
  if (isa<CXXTryStmt>(Bypass.Cause))
    return {Loc, "an exception in this block skips that"};
  if (Bypass.Label)
    return {Bypass.Label->getBeginLoc(), "this case skips that"};
  if (isa<SwitchStmt>(Bypass.Cause))
    return {Loc, "that is skipped when no case matches"};
  if (isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(Bypass.Cause))
    return {Loc, "this loop can run its course without that"};
  return {Bypass.Condition->getBeginLoc(),
          "that is skipped when " + quoted(U, Bypass.Condition, "this") +
              " is " + (Bypass.Values.contains(0) ? "false" : "true")};
}

static void explainPath(const LogUnit &U, const ValueFault &Fault,
                        Diagnosis &F) {
  const Witness &Path = Fault.Path;
  if (Path.Call) {
    F.Notes.push_back({Path.Call->getBeginLoc(), "this call should set it"});
    F.Notes.push_back({Path.Return, quoted(Path.Call->getDirectCallee()) +
                                        " can return here without doing so"});
  } else if (!Fault.Definitions.empty()) {
    F.Notes.push_back(
        {Fault.Definitions.front()->getBeginLoc(),
         Path.Bypass ? "it is set here" : "it is not set until here"});
    if (Path.Bypass)
      F.Notes.push_back(describeBypass(U, *Path.Bypass));
  }
}

static std::string nameOfValue(const LogUnit &U, const ValueFault &Fault) {
  const ValueDecl *Named = referencedDecl(Fault.Use);
  return quoted(U, Fault.Use, Named ? quoted(Named) : "a pointer");
}

/// Describes a pointer, an iterator or a container that has nothing to read.
static void explainEmptyRead(const LogUnit &U, const ValueFault &Fault,
                             Diagnosis &F) {
  const std::string Name = nameOfValue(U, Fault);
  std::string Nothing = Fault.Is == Lack::PastEnd ? "at the end" : "empty";
  if (Fault.Is == Lack::Null &&
      !classNameOf(Fault.Use->getType()).equals_insensitive("optional"))
    Nothing = "null";
  F.Message = (Fault.Is == Lack::NoElement ? "this log reads an element of "
                                           : "this log reads through ") +
              Name;
  if (Fault.LateTest) {
    F.Message += " before the test that it is not " + Nothing;
    F.Notes.push_back({Fault.LateTest->getBeginLoc(), "the test is here"});
    return;
  }
  F.Message += " on a path where it is " + Nothing;
  F.Notes.push_back(
      {Fault.Path.Origin->getBeginLoc(), Name + " is " + Nothing + " here"});
  if (isa<DeclStmt>(Fault.Path.Origin) && Fault.Path.Bypass)
    explainPath(U, Fault, F);
}

static void explain(const LogUnit &U, const Body &B, const ValueFault &Fault,
                    Diagnosis &F) {
  const std::string Name = nameOfValue(U, Fault);
  const Stmt *Origin = Fault.Path.Origin;
  switch (Fault.Is) {
  case Lack::Unassigned:
    F.Message = Name + " is logged on a path where it was never set";
    F.Notes.push_back(
        {Fault.Var->getLocation(), quoted(Fault.Var) + " is declared here"});
    return explainPath(U, Fault, F);
  case Lack::Placeholder:
    F.Message =
        Name + " is logged on a path where it still holds its placeholder";
    F.Notes.push_back(
        {Fault.Var->getLocation(), "the placeholder is given here"});
    return explainPath(U, Fault, F);
  case Lack::Null:
  case Lack::PastEnd:
  case Lack::NoElement:
    return explainEmptyRead(U, Fault, F);
  case Lack::Shadowed:
    F.Message =
        Name +
        " is logged, but its value went to an inner variable of the same name";
    F.Notes.push_back({referencedDecl(Fault.Use)->getLocation(),
                       "the logged variable is declared here"});
    F.Notes.push_back(
        {Fault.Other->getLocation(), "this declaration hides it"});
    return;
  case Lack::Dangling:
    F.Message = Name + " is logged after the end of " +
                (Fault.Other ? quoted(Fault.Other) : "a temporary") +
                ", which it points into";
    if (Origin)
      F.Notes.push_back({Origin->getBeginLoc(), "it is set here"});
    if (Fault.Other)
      F.Notes.push_back({blockOf(B, cast<VarDecl>(Fault.Other))->getEndLoc(),
                         quoted(Fault.Other) + " ends here"});
    return;
  case Lack::None:
  case Lack::Undeclared:
    llvm_unreachable("no search finds these");
  }
}

/// Why moving the log would not cure \p Fault; empty if it would.
static StringRef obstacleToMoving(const Body &B, const LogSite &Site,
                                  const ValueFault &Fault) {
  if (llvm::any_of(Site.Arguments, [&](const LogArgument &Argument) {
        return B.contains(Argument.E, Fault.Use) &&
               B.scope(Argument.E) != B.scope(Fault.Use);
      }))
    return "the log does not always print that value";
  if (Fault.Is == Lack::Dangling)
    return "the storage must be made to outlive the log";
  if (Fault.LateTest)
    return "the log may belong on either side of the test";
  if (Fault.Is != Lack::Unassigned && Fault.Is != Lack::Placeholder &&
      (!isa<DeclStmt>(Fault.Path.Origin) || !Fault.Var || Fault.IsEmptiedAgain))
    return "it is not known what should be printed instead";
  if (Fault.Is == Lack::Null && Fault.Var && Fault.Var->hasInit() &&
      constantOf(Fault.Var->getInit(), B.context()) != 0 &&
      !isPlaceholder(Fault.Var->getInit(), B.context()))
    return "its first value is sometimes a real one";
  if (Fault.Path.Call)
    return "it is not known what should be printed when the call fails";
  if (Fault.Definitions.empty())
    return "nothing sets the value";
  if (Fault.Definitions.size() == ValueFaultFinder::MaxDefinitions)
    return "no single branch sets all that the log prints";
  return Fault.Path.Bypass ? "" : "the log comes before its value is set";
}

static Judgement judgeFault(Analysis &A, StepGraph &Code,
                            const ParseRecord &Parse, const LogSite &Site,
                            const ValueFault &Fault) {
  ScopeFacts F;
  F.Log = A.factAt(Site.Loc);
  F.Lacks = Fault.Is;
  F.Value = {Truth::Yes, {}, nameOfValue(A.unit(), Fault)};
  if (Fault.LateTest)
    F.LateTest = A.factAt(Fault.LateTest->getBeginLoc(), F.Value.Subject);
  if (Fault.Is == Lack::Placeholder)
    describePlaceholder(A, Code.body(), Site, Fault, F);
  describeDoubts(A, Code, Parse, Site, Fault, F);
  return judge(F);
}

static Judgement judgeAbandoned(Analysis &A, const LogSite &Site) {
  ScopeFacts F;
  F.Log = A.factAt(Site.Loc);
  F.RanOutOfWork = true;
  return judge(F);
}

/// Keeps the \p Faults that do best under the rules, and gives the first one's.
static Judgement
keepBest(SmallVector<ValueFault, 1> &Faults,
         llvm::function_ref<Judgement(const ValueFault &)> Judge) {
  Judgement Best;
  for (ValueFault &Fault : std::exchange(Faults, {})) {
    const Judgement Next = Judge(Fault);
    if (Best.Reasons.empty() || Next.outcome() > Best.outcome()) {
      Faults.clear();
      Best = Next;
    }
    if (Next.outcome() == Best.outcome())
      Faults.push_back(std::move(Fault));
  }
  return Best;
}

/// \p Faults are those of \p Site, and are not empty.
static MisplacedLog describeValues(const LogUnit &U, const Body &B,
                                   const LogSite &Site,
                                   ArrayRef<ValueFault> Faults) {
  MisplacedLog Log;
  Diagnosis &F = Log.Report;
  F.Loc = Site.Loc;
  explain(U, B, Faults.front(), F);
  for (const ValueFault &Fault : llvm::drop_begin(Faults))
    F.Notes.push_back(
        {Fault.Use->getBeginLoc(),
         quoted(U, Fault.Use, "this") + " may have no real value either"});

  for (const ValueFault &Fault : Faults) {
    if (Fault.Is == Lack::Shadowed) {
      if ((F.Repair = assignInstead(U, B, *Fault.Other))) {
        F.Advice = "assign to the outer variable instead";
        F.Title = "Assign to the outer variable";
      }
      return Log;
    }
    if (const StringRef Why = obstacleToMoving(B, Site, Fault); !Why.empty()) {
      F.Repair = Fix::blocked(Why);
      return Log;
    }
  }
  Log.Run.Owner = &B;
  Log.Run.Sites = {&Site};
  if (Site.Range.isValid())
    Log.Run.Tokens = {Site.Range.getBegin(), semicolonAfter(U, Site.Range)};
  for (const ValueFault &Fault : Faults)
    Log.add(Fault.Var, {Fault.Definitions.begin(), Fault.Definitions.end()});
  return Log;
}

/// The variable of \p B that is declared where \p Written is. They differ in a
/// template.
static const VarDecl *instanceIn(const Body &B, const VarDecl *Written) {
  if (!Written || B.declaration(Written))
    return Written;
  for (const auto &[Target, Writes] : B.allWrites())
    if (const auto *Var = dyn_cast<VarDecl>(Target);
        Var && Var->getLocation() == Written->getLocation() &&
        B.declaration(Var))
      return Var;
  return nullptr;
}

static Judgement judgeName(Analysis &A, const NameFault &Fault) {
  ScopeFacts F;
  F.Log = A.factAt(Fault.Log.getBegin());
  F.Lacks = Lack::Undeclared;
  F.Value = A.factAt(Fault.Loc, ("'" + Fault.Name + "'").str());
  if (Fault.IsAlwaysDiscarded)
    F.AlwaysDiscarded = F.Value;
  if (!Fault.Predefined.empty())
    F.Predefined =
        A.factAt(Fault.Declared, ("'" + Fault.Predefined + "'").str());
  return judge(F);
}

/// \p Faults are those of one log.
static MisplacedLog describeNames(const LogUnit &U,
                                  ArrayRef<NameFault> Faults) {
  const NameFault &First = Faults.front();
  const Body &B = *First.Owner;
  MisplacedLog Log;
  Diagnosis &F = Log.Report;
  F.Loc = First.Log.getBegin();
  F.Message = ("'" + First.Name + "' is logged " +
               (First.Local ? "outside its scope" : "but not declared"))
                  .str();
  if (First.Is == NameFault::Conditional) {
    F.Message = ("'" + First.Name +
                 "' is logged, but is declared only under another '#if'; some "
                 "builds will not compile")
                    .str();
    F.Notes.push_back(
        {First.Declared, ("'" + First.Name + "' is declared here").str()});
    F.Repair = Fix::blocked("the log and the declaration need the same '#if'");
    return Log;
  }
  if (First.Is == NameFault::Discarded)
    F.Message +=
        "; this log is compiled out, and will not compile once it is on";
  else if (First.Is == NameFault::Misbound)
    F.Message += "; here the name means a function";

  for (const NameFault &Fault : Faults) {
    const VarDecl *Var = instanceIn(B, Fault.Local);
    if (Fault.Local)
      F.Notes.push_back({Fault.Local->getLocation(),
                         quoted(Fault.Local) + " is declared here"});
    if (Var && U.sources().getExpansionLoc(Var->getLocation()) < F.Loc)
      F.Notes.push_back({blockOf(B, Var)->getEndLoc(), "its scope ends here"});
    if (!Var)
      F.Repair = Fix::blocked("no branch of this function declares '" +
                              Fault.Name + "'");
    else if (!Fault.StandsAlone)
      F.Repair = Fix::blocked("the log is in a branch or a loop of its own");
    else if (!Var->hasInit() && B.writes(Var).empty())
      F.Repair = Fix::blocked("nothing sets the value");
    else
      Log.add(Var, {B.declaration(Var)});
  }
  if (!F.Repair.Obstacle.empty())
    Log.Run.Variables.clear();
  Log.Run.Owner = &B;
  Log.Run.Sites = {nullptr};
  Log.Run.Tokens = First.Log;
  return Log;
}

void OutOfScopeCheck::registerPPCallbacks(const SourceManager &SM,
                                          Preprocessor *PP,
                                          Preprocessor *ModuleExpanderPP) {
  LogtidyCheck::registerPPCallbacks(SM, PP, ModuleExpanderPP);
  Parse.emplace(*PP, /*HoldsGuesses=*/host().AppliesAllFixes);
}

void OutOfScopeCheck::checkUnit(Analysis &A) {
  const LogUnit &U = A.unit();
  // After a fatal error, Clang no longer says what it could not parse.
  if (U.sources().getDiagnostics().hasFatalErrorOccurred())
    return Parse->release({});

  MisplacedLogs Logs;
  std::set<SourceLocation> Explained;
  const std::vector<NameFault> Names =
      findNameFaults(U, *Parse, host().PreprocessesHeaders);
  for (ArrayRef<NameFault> Rest = Names; !Rest.empty();) {
    const ArrayRef<NameFault> OfOneLog = Rest.take_while(
        [&](const NameFault &Fault) { return Fault.Log == Rest.front().Log; });
    Rest = Rest.drop_front(OfOneLog.size());
    auto Faults = llvm::to_vector(
        llvm::make_filter_range(OfOneLog, [](const NameFault &Fault) {
          return !Fault.IsAlwaysDiscarded;
        }));
    const NameFault &First = Faults.empty() ? OfOneLog.front() : Faults.front();
    if (Judgement Rules = judgeName(A, First); A.admit(Rules))
      Logs[First.Owner].emplace_back(describeNames(U, Faults)).Report.Rules =
          std::move(Rules);
    for (const NameFault &Fault : Faults)
      Explained.insert(Fault.Loc);
  }
  Parse->release(Explained);

  PathSearch Search(U);
  for (const Body &B : U.bodies()) {
    // An error may have cost the AST an assignment.
    if (!B.function() || U.sites(B).empty() ||
        Parse->hasErrorIn(B.owner().getBody()->getSourceRange(), U.sources()))
      continue;
    ValueFaultFinder Finder(B, Search);
    for (const LogSite &Site : U.sites(B)) {
      const unsigned Abandoned = Search.abandoned();
      SmallVector<ValueFault, 1> Faults = Finder.examine(Site);
      if (Faults.empty()) {
        if (Search.abandoned() > Abandoned)
          A.admit(judgeAbandoned(A, Site));
        continue;
      }
      Judgement Rules = keepBest(Faults, [&](const ValueFault &Fault) {
        return judgeFault(A, Search.graphOf(B), *Parse, Site, Fault);
      });
      if (A.admit(Rules))
        Logs[&B].emplace_back(describeValues(U, B, Site, Faults)).Report.Rules =
            std::move(Rules);
    }
  }

  for (auto &[Loc, F] : withFixes(A.printer(), Logs, Search, *Parse)) {
    for (Diagnosis::Note &Note : F.Notes)
      Note.Loc = U.sources().getFileLoc(Note.Loc);
    if (F.Title.empty())
      F.Title = "Move the log to where its value is set";
    report(std::move(F));
  }
}

} // namespace clang::tidy::logtidy
