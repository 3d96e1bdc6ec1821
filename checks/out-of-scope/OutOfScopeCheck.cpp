//===--- OutOfScopeCheck.cpp - logtidy-out-of-scope -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/OutOfScopeCheck.h"
#include "ast/Conditions.h"
#include "out-of-scope/NameFaults.h"
#include "out-of-scope/ValueFaults.h"
#include "out-of-scope/Views.h"
#include "out-of-scope/fixes/AssignFix.h"
#include "out-of-scope/fixes/MovePlanner.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/StmtCXX.h"

namespace clang::tidy::logtidy {

/// The source of \p S in quotes, or \p Otherwise if it is long or not written.
static std::string quoted(const LogUnit &U, const Stmt *S,
                          StringRef Otherwise) {
  constexpr size_t MaxLength = 60;
  const StringRef Text = U.text(S);
  return Text.empty() || Text.size() > MaxLength || Text.contains('\n')
             ? Otherwise.str()
             : ("'" + Text + "'").str();
}

/// Whether a reader of \p Site would take the stand-in for a result.
static bool isPrintedAsMeasurement(const LogSite &Site,
                                   const ValueFault &Fault) {
  const ValueDecl &Var = *referencedDecl(Fault.Use);
  if (phrases().Legend.occursIn(Site.Text))
    return false;
  // Only the words around the value describe it.
  const size_t Index =
      llvm::find_if(Site.Arguments,
                    [&](const LogArgument &Argument) {
                      return Argument.E->getSourceRange().fullyContains(
                          Fault.Use->getSourceRange());
                    }) -
      Site.Arguments.begin();
  SmallVector<StringRef> Pieces;
  StringRef(Site.Text).split(Pieces, "{}");
  const bool IsPlaced = Pieces.size() == Site.Arguments.size() + 1 &&
                        Index < Site.Arguments.size();
  const StringRef Label = IsPlaced ? Pieces[Index] : "";
  const Words Around((IsPlaced
                          ? Label + " " + Pieces[Index + 1].split(',').first
                          : Twine(Site.Text))
                         .concat(" " + Var.getName())
                         .str());
  const bool IsLabelled =
      Label.rtrim(" '\"").ends_with(":") || Label.rtrim(" '\"").ends_with("=");

  // Text that is pieced together is an optional remark, and empty by design.
  if (isText(Var.getType()))
    return (IsLabelled || Label.ends_with("'") ||
            (Label.ends_with(" ") &&
             (Words(Var.getName()).contains(Words(Label).back()) ||
              names().Identity.contains(Words(Label).back()) ||
              names().Shape.contains(Words(Label).back())))) &&
           llvm::none_of(Fault.Definitions, [](const Expr *Definition) {
             const auto *Assignment = dyn_cast<CXXOperatorCallExpr>(Definition);
             return Assignment &&
                    isa<CXXOperatorCallExpr>(stripped(Assignment->getArg(1)));
           });
  Expr::EvalResult Start;
  Fault.StandIn->EvaluateAsRValue(Start, Var.getASTContext());
  const bool IsZero = Start.Val.isInt() ? Start.Val.getInt().isZero()
                                        : Start.Val.getFloat().isZero();
  const bool IsStatus = names().Status.occursIn(Var.getName()) &&
                        !Var.getType()->isFloatingType();
  // A number that is read from text is a setting, and the stand-in its default.
  const bool IsSetting =
      llvm::any_of(Fault.Definitions, [](const Expr *Definition) {
        const auto *Store = dyn_cast<BinaryOperator>(Definition);
        const auto *Call = dyn_cast<CallExpr>(
            (Store ? Store->getRHS() : Definition)->IgnoreParenCasts());
        const StringRef Name = Call ? nameOf(Call->getDirectCallee()) : "";
        return Name.starts_with("ato") || Name.starts_with("strto") ||
               (Name.starts_with("sto") &&
                Call->getDirectCallee()->isInStdNamespace());
      });
  if (IsStatus || IsSetting || (IsZero && phrases().Tally.occursIn(Around)))
    return false;
  return !IsZero || IsLabelled || Var.getType()->isFloatingType() ||
         phrases().Measurement.occursIn(Around) ||
         Words(Site.Text).contains("measured");
}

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

static void explain(const LogUnit &U, const Body &B, const ValueFault &Fault,
                    Diagnosis &F) {
  const std::string Name =
      quoted(U, Fault.Use,
             referencedDecl(Fault.Use) ? quoted(referencedDecl(Fault.Use))
                                       : "a pointer");
  const Stmt *Origin = Fault.Path.Origin;
  const std::string Nothing =
      classNameOf(Fault.Use->getType()).equals_insensitive("optional") ? "empty"
                                                                       : "null";
  switch (Fault.Is) {
  case ValueFault::Unassigned:
    F.Rule = "unassigned";
    F.Message = Name + " is logged on a path where it was never set";
    F.Notes.push_back(
        {Fault.Var->getLocation(), quoted(Fault.Var) + " is declared here"});
    return explainPath(U, Fault, F);
  case ValueFault::Placeholder:
    F.Rule = "placeholder";
    F.Message =
        Name + " is logged on a path where it still holds its placeholder";
    F.Notes.push_back(
        {Fault.Var->getLocation(), "the placeholder is given here"});
    return explainPath(U, Fault, F);
  case ValueFault::Null:
    F.Rule = "null";
    F.Message =
        "this log reads through " + Name + " on a path where it is " + Nothing;
    F.Notes.push_back(
        {Origin->getBeginLoc(), Name + " is " + Nothing + " here"});
    if (isa<DeclStmt>(Origin) && Fault.Path.Bypass)
      explainPath(U, Fault, F);
    return;
  case ValueFault::TestedLate:
    F.Rule = "tested-late";
    F.Message = "this log reads through " + Name +
                " before the test that it is not " + Nothing;
    F.Notes.push_back({Fault.LateTest->getBeginLoc(), "the test is here"});
    return;
  case ValueFault::Shadowed:
    F.Rule = "shadowed";
    F.Message =
        Name +
        " is logged, but its value went to an inner variable of the same name";
    F.Notes.push_back(
        {Fault.Var->getLocation(), "the logged variable is declared here"});
    F.Notes.push_back(
        {Fault.Other->getLocation(), "this declaration hides it"});
    return;
  case ValueFault::Dangling:
    F.Rule = "dangling";
    F.Message = Name + " is logged after the end of " +
                (Fault.Other ? quoted(Fault.Other) : "a temporary") +
                ", which it points into";
    if (Origin)
      F.Notes.push_back({Origin->getBeginLoc(), "it is set here"});
    if (Fault.Other)
      F.Notes.push_back({blockOf(B, Fault.Other)->getEndLoc(),
                         quoted(Fault.Other) + " ends here"});
    return;
  }
}

/// Why moving the log would not cure \p Fault; empty if it would.
static StringRef obstacleToMoving(const ValueFault &Fault) {
  switch (Fault.Is) {
  case ValueFault::Dangling:
    return "the storage must be made to outlive the log";
  case ValueFault::TestedLate:
    return "the log may belong on either side of the test";
  case ValueFault::Null:
    if (!isa<DeclStmt>(Fault.Path.Origin) || !Fault.Var)
      return "it is not known what should be printed instead";
    break;
  default:
    break;
  }
  if (Fault.Path.Call)
    return "it is not known what should be printed when the call fails";
  if (Fault.Definitions.empty())
    return "nothing sets the value";
  if (Fault.Definitions.size() == ValueFaultFinder::MaxDefinitions)
    return "no single branch sets all that the log prints";
  return Fault.Path.Bypass ? "" : "the log comes before its value is set";
}

/// Whether \p Definition runs on one chosen pass of its loop, such as the last.
/// The stand-in is then the result of no passes at all.
static bool isOnChosenPass(const Body &B, const Expr *Definition) {
  const Scope *Within = B.scope(Definition);
  if (!Within || Within->Is != Scope::Branch || !Within->Condition ||
      !Within->Parent || Within->Parent->Is != Scope::Loop)
    return false;
  const auto *Loop = dyn_cast<ForStmt>(Within->Parent->Owner);
  bool Chooses = false;
  forEachSureTest(B, Within->Condition, Within->Holds, [&](const Test &T) {
    const ValueDecl *Counter = referencedDecl(T.Left);
    Chooses |= T.Operator == BO_EQ && Counter && Loop && Loop->getInc() &&
               !B.writes(Counter, Loop->getInc()).empty();
  });
  return Chooses;
}

static std::optional<MisplacedLog> checkSite(const LogUnit &U, const Body &B,
                                             const LogSite &Site,
                                             ValueFaultFinder &Finder) {
  SmallVector<ValueFault, 1> Faults = Finder.examine(Site);
  llvm::erase_if(Faults, [&](const ValueFault &Fault) {
    return Fault.Is == ValueFault::Placeholder &&
           (!isPrintedAsMeasurement(Site, Fault) ||
            llvm::any_of(Fault.Definitions, [&](const Expr *Definition) {
              return isOnChosenPass(B, Definition);
            }));
  });
  if (Faults.empty())
    return std::nullopt;

  MisplacedLog Log;
  Diagnosis &F = Log.Report;
  F.Loc = Site.Loc;
  explain(U, B, Faults.front(), F);
  for (const ValueFault &Fault : llvm::drop_begin(Faults))
    F.Notes.push_back(
        {Fault.Use->getBeginLoc(),
         quoted(U, Fault.Use, "this") + " may have no real value either"});

  for (const ValueFault &Fault : Faults) {
    if (Fault.Is == ValueFault::Shadowed) {
      if ((F.Repair = assignInstead(U, B, *Fault.Other)))
        F.Advice = "assign to the outer variable instead";
      return Log;
    }
    if (const StringRef Why = obstacleToMoving(Fault); !Why.empty()) {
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

/// \p Faults are those of one log.
static MisplacedLog describeNames(const LogUnit &U,
                                  ArrayRef<NameFault> Faults) {
  const NameFault &First = Faults.front();
  const Body &B = *First.Owner;
  MisplacedLog Log;
  Diagnosis &F = Log.Report;
  F.Loc = First.Log.getBegin();
  F.Rule = "undeclared";
  F.Message = ("'" + First.Name + "' is logged " +
               (First.Local ? "outside its scope" : "but not declared"))
                  .str();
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
    Logs[Rest.front().Owner].push_back(describeNames(U, OfOneLog));
    for (const NameFault &Fault : OfOneLog)
      Explained.insert(Fault.Loc);
    Rest = Rest.drop_front(OfOneLog.size());
  }
  Parse->release(Explained);

  PathSearch Search(U);
  for (const Body &B : U.bodies()) {
    // An error may have cost the AST an assignment.
    if (!B.function() || U.sites(B).empty() ||
        Parse->hasErrorIn(B.owner().getBody()->getSourceRange(), U.sources()))
      continue;
    ValueFaultFinder Finder(B, Search);
    for (const LogSite &Site : U.sites(B))
      if (std::optional<MisplacedLog> Log = checkSite(U, B, Site, Finder))
        Logs[&B].push_back(std::move(*Log));
  }

  for (auto &[Loc, F] : withFixes(A.printer(), Logs, Search, *Parse)) {
    for (Diagnosis::Note &Note : F.Notes)
      Note.Loc = U.sources().getFileLoc(Note.Loc);
    if (host().TitlesFixesByNote && F.Repair && F.Advice.empty())
      F.Advice = "move the log to where its value is set";
    report(std::move(F));
  }
}

} // namespace clang::tidy::logtidy
