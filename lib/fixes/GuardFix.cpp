//===--- GuardFix.cpp - Fixes that put a guard around a log ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fixes/GuardFix.h"
#include "ast/Preamble.h"
#include "ast/Purity.h"
#include "facts/Values.h"
#include "fixes/LevelTest.h"
#include "fixes/Position.h"
#include "fixes/Rewrites.h"
#include "printing/Interpreter.h"
#include "sites/SiteFinder.h"
#include "clang/AST/Attr.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

/// Moves the condition of `LOG_IF` and its kin in front of \p Guard. Returns
/// false if it cannot.
static bool hoistCondition(const LogUnit &U, const LogSite &Site,
                           Wrapping &Guard) {
  const std::string Unconditional =
      Site.Form ? expandRewrite(U, Site, Site.Form->Unconditional).value_or("")
                : "";
  Guard.Precondition = U.text(Site.Condition);
  // Clang warns of `if ((Tiles == 0))`.
  if (const auto *Test =
          dyn_cast<BinaryOperator>(Site.Condition->IgnoreParenImpCasts());
      Test && Test->isComparisonOp() && !U.text(Test).empty())
    Guard.Precondition = U.text(Test);
  // Both compilers warn of `if (Status = probe())`.
  if (const auto *Store =
          dyn_cast<BinaryOperator>(Site.Condition->IgnoreParenImpCasts());
      Store && Store->isAssignmentOp() && !U.text(Store).empty())
    Guard.Precondition = ("(" + U.text(Store) + ")").str();
  if (Guard.Head.empty())
    Guard.Head = Unconditional;
  // Below INFO, the library may not have evaluated it.
  return !Unconditional.empty() && !Guard.Precondition.empty() &&
         (Site.Severity > Level::Debug || isPure(U, Site.Condition));
}

/// Whether a level is tested again behind the test that a guard can follow.
static bool testsSecondLevel(const Printing &Does) {
  return Does.TestsLevelWithin ||
         (Does.TestsLevel &&
          llvm::any_of(Does.LibraryLogs, [](const LogSite &Log) {
            return !Log.Form->LevelTest.empty();
          }));
}

/// Whether an `#if` of the project's chooses a macro that \p L goes through.
bool GuardWriter::differsBetweenBuilds(const Line &L) {
  const LogSite &Site = L.Sites.front();
  const auto Differs = [&](const Stmt *S) {
    return llvm::any_of(
        macrosAround(S->getBeginLoc(), U.sources(), U.language()),
        [&](const MacroUse &Macro) {
          return comesFrom(S->getBeginLoc(), Site.Macro, U.sources()) &&
                 Builds.mayLack(Macro.Definition, Site.Loc);
        });
  };
  return Site.Macro && (Builds.mayLack(Site.Macro.Definition, Site.Loc) ||
                        llvm::any_of(L.Within->nodes(Site.First), Differs));
}

/// A name in a key that a build which compiles the log out may lack; or "".
///   #ifndef NDEBUG
///   int Tile = tileOf(Layer);
StringRef GuardWriter::nameOfOneBuild(const Line &L, const Keys &Needed) {
  const LogSite &Site = L.Sites.front();
  // A library may compile its lowest levels out by itself.
  if (!differsBetweenBuilds(L) &&
      !(Site.Macro && Site.Form && Site.Severity <= Level::Info))
    return {};
  for (const LogInput &Input : Needed.Does.Inputs) {
    for (const Stmt *S : L.Within->nodes(Input.E)) {
      const ValueDecl *Named = isa<DeclRefExpr, MemberExpr>(S)
                                   ? referencedDecl(cast<Expr>(S))
                                   : nullptr;
      if (Named && !isInSystemHeader(*Named) &&
          Builds.mayLack(Named->getCanonicalDecl()->getLocation(), Site.Loc))
        return nameOf(Named);
      for (const MacroUse &Macro :
           macrosAround(S->getBeginLoc(), U.sources(), U.language()))
        if (U.text(Input.E).contains(Macro.Name) &&
            !isInSystemHeader(Macro.Definition, U.sources()) &&
            Builds.mayLack(Macro.Definition, Site.Loc))
          return Macro.Name;
    }
  }
  return {};
}

std::string GuardWriter::doubtAboutMacro(const Line &L, const Keys &Needed) {
  const LogSite &First = L.Sites.front();
  // Compilers differ in where a pragma applies within a macro's argument.
  if (First.Macro && holdsPragma(U, First.Macro.Name, First.Loc))
    return ("'" + First.Macro.Name +
            "' holds a pragma, which may not cover it inside a guard")
        .str();
  // A library's `DLOG` evaluates nothing in a release build.
  if (First.Macro && First.Form && First.Severity <= Level::Debug &&
      First.Form->LevelTest.empty())
    for (const Expr *Operand : operandsOf(U, *L.Within, First))
      if (!isAlwaysDefined(*L.Within, Operand))
        return ("the guard reads '" + U.text(Operand) +
                "' even in a build that compiles the log out")
            .str();
  const StringRef Name = nameOfOneBuild(L, Needed);
  return Name.empty() ? ""
                      : ("the guard uses '" + Name +
                         "', which a build that compiles the log out may lack")
                            .str();
}

/// Whether \p Test asks if a pointer is null that a log after \p L reads.
/// Written out in a guard, it would draw a finding there.
static bool hoistsNullTest(const LogUnit &U, const Line &L, const Expr *Test) {
  const Body &B = *L.Within;
  const LogSite &Site = L.Sites.front();
  const auto IsLoggedLater = [&](const ValueDecl *Pointer) {
    return llvm::any_of(U.sites(B), [&](const LogSite &Other) {
      return B.precedes(Site.Last, Other.First) &&
             llvm::any_of(Other.Arguments, [&](const LogArgument &Argument) {
               return placeOf(Argument.E).Root == Pointer;
             });
    });
  };
  return Test && B.has(Test) && llvm::any_of(B.nodes(Test), [&](const Stmt *S) {
           const auto *Name = dyn_cast<DeclRefExpr>(S);
           return Name && Name->getType()->isPointerType() &&
                  !isa_and_nonnull<MemberExpr, CallExpr>(
                      B.writtenParent(Name)) &&
                  IsLoggedLater(Name->getDecl());
         });
}

/// The same for the test around the message, if \p HasTest, and for the keys.
static bool hoistsNullTest(const LogUnit &U, const Line &L,
                           const Printing &Does, bool HasTest) {
  const LogSite &Site = L.Sites.front();
  const Expr *Test = Site.Condition;
  if (const Scope *Around = L.Within->scope(Site.Sink);
      !Test && Around != L.Within->scope(Site.First))
    Test = Around->Condition;
  return (HasTest && hoistsNullTest(U, L, Test)) ||
         llvm::any_of(Does.Inputs, [&](const LogInput &Input) {
           const auto *Choice =
               dyn_cast<ConditionalOperator>(stripped(Input.E));
           return Choice && hoistsNullTest(U, L, Choice->getCond());
         });
}

/// Whether a guard, which \p IsTested or not, changes on which passes \p Input
/// is evaluated, or after how much of the line.
static bool runsAtAnotherTime(const Line &L, const LogInput &Input,
                              bool IsTested) {
  const LogSite &Site = *Input.Site;
  if (Site.Condition && stripped(Site.Condition) == stripped(Input.E))
    return false;
  const bool PrintsInPieces = Site.First != L.Sites.front().First ||
                              isa<CXXOperatorCallExpr>(Site.Sink) ||
                              (Site.Macro && !isLibraryLog(Site));
  return !Input.IsRead || PrintsInPieces ||
         (Input.IsLazy != IsTested && !Site.Condition);
}

Fix GuardWriter::wrap(const Line &L, Wrapping Guard, const Keys &Needed) {
  const LogSite &First = L.Sites.front();
  if (First.Condition && !hoistCondition(U, First, Guard))
    return Fix::blocked("'" + First.Name +
                        "' has a condition that must not spend the guard, and "
                        "no known form without it");

  // Behind a condition alone, the key is read exactly when the log reads it.
  const bool IsLazy = !Needed.LazyKey.empty() &&
                      (!First.Condition || First.Severity <= Level::Debug);
  const bool IsMuted = mayBeBelowInfo(L, Needed.Does) && !Guard.TestsLevel;
  const std::optional<std::string> Test =
      IsLazy || IsMuted ? levelTestOf(U, L, Needed.Does) : "";
  if (Test && !Test->empty())
    Guard.Precondition =
        Guard.Precondition.empty()
            ? *Test
            : asOperand(Guard.Precondition) + " && " + asOperand(*Test);

  Fix Result = Guard.around(U, L);
  Result.Presumed.HasOneThread = Guard.IsRacy;
  Result.add(Needed.Safety);
  const bool IsTested = Test && !Test->empty();
  for (UnseenCall &Call : Result.Presumed.Calls) {
    Call.MayTestLevel &= !IsMuted || (IsTested && !Call.MayPrint);
    Call.MayBeBelowInfo = IsTested && !Call.MayPrint;
    Call.MayStop = !IsTested;
  }
  if (!Result.Doubt.empty() || !Result)
    return Result;
  if (IsLazy && Test.value_or("").empty())
    Result.Doubt = "the key reads " + Needed.LazyKey +
                   " even while the level is off, and the log did not";
  else if (!Test || (IsMuted && testsSecondLevel(Needed.Does)))
    Result.Doubt = "the level cannot be tested here, so the guard would be "
                   "spent while that is off";
  else if (!Test->empty() && differsBetweenBuilds(L))
    Result.Doubt = ("another build may define '" + First.Name +
                    "' with another test of the level, or none")
                       .str();
  else if (!Test->empty() && Needed.Does.SetsUpWithin)
    Result.Doubt = ("the level would be tested before '" + First.Name +
                    "' has set itself up")
                       .str();
  else if (IsTested && Needed.Does.MayStop)
    Result.Doubt = ("'" + First.Name +
                    "' may end the program, and might no longer do so while "
                    "the level is off")
                       .str();
  else if (First.Condition && needsItsMacro(First.Condition, U.context()))
    Result.Doubt = "a compiler may warn of the condition outside its macro";
  else if (IsTested && llvm::any_of(L.Sites, [&](const LogSite &Site) {
             return Site.Severity != First.Severity;
           }))
    Result.Doubt = "the parts of the line have different levels";
  else if (hoistsNullTest(U, L, Needed.Does, !Guard.Precondition.empty()))
    Result.Doubt =
        "a later log reads the pointer that this would test for null";
  else
    Result.Doubt = doubtAboutMacro(L, Needed);
  for (const LogInput &Input : Needed.Does.Inputs)
    if (runsAtAnotherTime(L, Input, IsTested))
      Result.add(safetyOfOtherPasses(Printer, Input));
  return Result;
}

Fix GuardWriter::withHeader(Fix Edits, StringRef Header, const Line &Where) {
  if (!Edits)
    return Edits;
  const std::optional<FixItHint> Include =
      Includes.insertionFor(Header, Where.Sites.front().Loc, *Where.Within);
  if (!Include)
    return Fix::blocked("there is no safe place in this file for '#include <" +
                        Header + ">'");
  Edits.Include = *Include;
  if (Edits.Doubt.empty() &&
      llvm::any_of(
          Builds.switchesOf(Where.Sites.front().Loc),
          [](StringRef Switch) { return Switch.starts_with("__ASSEMBL"); }))
    Edits.Doubt =
        "assembly code includes this file too, and cannot read the new header";
  return Edits;
}

/// Whether \p B is compiled for another CPU than the rest of its file.
static bool hasOwnTarget(const Body &B) {
  return B.owner().hasAttr<TargetAttr>() ||
         B.owner().hasAttr<TargetClonesAttr>() ||
         (B.enclosing() && hasOwnTarget(*B.enclosing()));
}

Fix GuardWriter::withRuntime(Fix Edits, Facility Needed, const Line &Where) {
  if (!Edits)
    return Edits;
  if (!U.language().CPlusPlus11 && !U.language().C99)
    return Fix::blocked("the guards of <" + RuntimeHeader +
                        "> need C99 or C++11");
  if (!Runtime.IsFound)
    return Fix::blocked("it needs <" + RuntimeHeader +
                        ">; copy that header into the project with 'logtidy "
                        "init', and add its folder to the include path");
  if ((Needed == RuntimeKeys && !Runtime.HasKeys) ||
      (isDeviceCode(Where.Within->function()) && !Runtime.RunsOnDevice) ||
      (hasOwnTarget(*Where.Within) && !Runtime.SuitsAnyTarget))
    return Fix::blocked("the project's <" + RuntimeHeader +
                        "> is too small or too old for this guard; 'logtidy "
                        "init' says how to update it");
  if (!Clash)
    Clash = Runtime.nameInTheWay(U);
  if (!Clash->empty() && Edits.Doubt.empty())
    Edits.Doubt = ("the project defines or bans '" + *Clash + "', which <" +
                   RuntimeHeader + "> uses")
                      .str();
  if (Clash->empty())
    Edits.Facilities |= Needed;
  return withHeader(std::move(Edits), RuntimeHeader, Where);
}

/// Whether the project has names of its own that the header for atomics may
/// have.
static bool hasOwnAtomics(const LogUnit &U) {
  const auto IsTaken = [](StringRef Name) {
    return Name.starts_with_insensitive("atomic") ||
           Name.starts_with("memory_order") ||
           (Name.ltrim('u').starts_with("int") && Name.ends_with("_t")) ||
           ((Name.ltrim('U').starts_with("INT") || Name == "SIZE_MAX") &&
            (Name.ends_with("_MAX") || Name.ends_with("_MIN")));
  };
  const auto IsOwn = [&](SourceLocation Loc) {
    return Loc.isValid() && !isInSystemHeader(Loc, U.sources());
  };
  // A header that is there already is seen to compile.
  const bool IsNew =
      U.language().CPlusPlus && !knowsAllNames(U, "memory_order_relaxed");
  const auto BreaksHeader = [&](StringRef Macro) {
    return IsTaken(Macro) || Macro == "offsetof" ||
           (IsNew &&
            llvm::is_contained({"clear", "exchange", "load", "max", "min",
                                "store", "test", "type", "value", "wait"},
                               Macro));
  };
  // In C++20, libstdc++'s <atomic> includes <unistd.h> and <time.h>.
  const auto IsDeclaredAgain = [&](StringRef Global) {
    return IsTaken(Global) ||
           (IsNew && U.language().CPlusPlus20 &&
            llvm::is_contained(
                {"access",   "alarm",   "clock",    "ctime",   "daylight",
                 "time",     "timer_t", "timespec", "timeval", "timezone",
                 "tm",       "brk",     "close",    "crypt",   "daemon",
                 "dup",      "environ", "fork",     "link",    "nice",
                 "optarg",   "optind",  "pause",    "pipe",    "read",
                 "revoke",   "sleep",   "swab",     "sync",    "syscall",
                 "truncate", "unlink",  "write"},
                Global));
  };
  return hasMacro(U.preprocessor(), BreaksHeader,
                  [&](const MacroInfo &Macro) {
                    return IsOwn(Macro.getDefinitionLoc());
                  }) ||
         llvm::any_of(topLevelDecls(U.context(), U.preprocessor()),
                      [&](const Decl *D) {
                        const auto Clashes = [&](const Decl *Named) {
                          return IsDeclaredAgain(nameOf(Named));
                        };
                        // The first standard templates may clash with any
                        // global.
                        if (isa<UsingDirectiveDecl>(D))
                          return IsNew && IsOwn(D->getLocation()) &&
                                 !knowsAllNames(U, "integral_constant");
                        const auto *Enum = dyn_cast<EnumDecl>(D);
                        return (Clashes(D) ||
                                (Enum && !Enum->isScoped() &&
                                 llvm::any_of(Enum->enumerators(), Clashes))) &&
                               IsOwn(D->getLocation());
                      });
}

/// A flag from the standard library.
Fix GuardWriter::standardGuard(const Line &L, const Keys &Needed) {
  if (!U.language().CPlusPlus11 && !U.language().C11)
    return Fix::blocked(
        "a guard that is safe between threads needs C11 or C++11, or <" +
        RuntimeHeader + ">");
  // It must neither hide a name nor be hidden by one.
  std::string Flag = "logged_once";
  for (unsigned Count = 2; knowsAllNames(U, Flag); ++Count)
    Flag = "logged_once_" + std::to_string(Count);
  const bool IsC = !U.language().CPlusPlus;
  Wrapping Guard;
  Guard.Flag = IsC ? "static atomic_flag " + Flag + " = ATOMIC_FLAG_INIT;"
                   : "static std::atomic<bool> " + Flag + "{false};";
  Guard.FlagTest = IsC ? "!atomic_flag_test_and_set(&" + Flag + ")"
                       : "!" + Flag + ".exchange(true)";
  Fix Result = wrap(L, std::move(Guard), Needed);
  if (!HasOwnAtomics)
    HasOwnAtomics = hasOwnAtomics(U);
  if (*HasOwnAtomics && Result.Doubt.empty())
    Result.Doubt = "the standard header for atomics may clash with the "
                   "project's own names";
  if (!IsC && U.language().CPlusPlus20 &&
      !U.sources().isInMainFile(L.Sites.front().Loc) && Result.Doubt.empty())
    Result.Doubt =
        "<atomic> may clash with the names of a file that includes this one";
  Result.Facilities |= IsC ? AtomicFlag : AtomicClass;
  return withHeader(std::move(Result), IsC ? "stdatomic.h" : "atomic", L);
}

static Wrapping runtimeGuard(const Twine &Opening) {
  return {Opening.str(), ")", "", /*IsExpression=*/true};
}

/// The smallest change that a reviewer would merge.
Fix GuardWriter::chooseGuard(const Line &L, const Keys &Needed,
                             SharingTest IsShared) {
  if (!Needed.Expressions.empty())
    return withRuntime(
        wrap(L,
             runtimeGuard("LOGTIDY_ONCE_PER((" +
                          llvm::join(Needed.Expressions, ", ") + "), "),
             Needed),
        RuntimeKeys, L);
  const bool OnDevice = isDeviceCode(L.Within->function());
  std::optional<Wrapping> Native;
  if (!OnDevice && L.Sites.size() == 1) {
    const auto IfSuited = [&](std::optional<Wrapping> Form) {
      // Under OpenMP, any caller may run in a parallel region.
      return Form && Form->IsRacy && (U.language().OpenMP || IsShared())
                 ? std::nullopt
                 : Form;
    };
    Keys WithTwin = Needed;
    // A twin may put the log in a lambda that captures nothing.
    std::optional<Wrapping> Own = Needed.Does.Inputs.empty()
                                      ? IfSuited(macroTwin(U, L, Builds))
                                      : std::nullopt;
    if (!Own) {
      std::vector<UnseenCall> Unseen;
      Own = IfSuited(functionTwin(Printer, L, Builds, Unseen));
      if (Own) {
        llvm::append_range(WithTwin.Safety.Presumed.Calls, Unseen);
        // All of its callers share its set.
        WithTwin.Safety.Presumed.HasNoThreads = Own->IsRacy;
      }
    }
    if (!differsBetweenBuilds(L))
      Native = IfSuited(libraryOnce(U, L));
    if (!Own && Native && isExact(*L.Sites.front().Form))
      Own = Native;
    if (Fix Renamed = Own ? wrap(L, *Own, WithTwin) : Fix())
      return Renamed;
  }
  Fix WithMacro = withRuntime(wrap(L, runtimeGuard("LOGTIDY_ONCE("), Needed),
                              RuntimeGuards, L);
  if (WithMacro || OnDevice)
    return WithMacro;
  return Native ? wrap(L, *Native, Needed) : standardGuard(L, Needed);
}

static Fix obstacleToAny(const LogUnit &U, ArrayRef<Line> Instances) {
  Fix Found;
  for (const Line &Instance : Instances)
    Found.add(Fix::blocked(obstacleToGuard(U, Instance)));
  return Found;
}

Fix GuardWriter::logOnce(ArrayRef<Line> Instances, SharingTest IsShared) {
  const Line &L = Instances.front();
  const LogSite &First = L.Sites.front();
  if (Fix Blocked = obstacleToAny(U, Instances); !Blocked.Obstacle.empty())
    return Blocked;
  // Such a form evaluates its arguments on every pass, and keys on them itself.
  if (First.Form && First.Form->OnceIsKeyed && L.Sites.size() == 1)
    if (const std::optional<std::string> Head =
            expandRewrite(U, First, First.Form->Once);
        Head && !Head->empty())
      return Wrapping{"", "", *Head, /*IsExpression=*/true}.around(U, L);

  Keys Needed = keysOf(Printer, Instances);
  if (!Needed.Safety.Obstacle.empty())
    return Needed.Safety;
  Fix Result = chooseGuard(L, Needed, IsShared);
  // What the log does, and so its level test, may depend on the instantiation.
  for (const Line &Other : Instances.drop_front()) {
    Needed.Does = Printer.of(Other);
    Fix Again = chooseGuard(Other, Needed, IsShared);
    const auto SameText = [](const FixItHint &A, const FixItHint &B) {
      return A.CodeToInsert == B.CodeToInsert;
    };
    if (Again.Doubt.empty() &&
        !llvm::equal(Again.Edits, Result.Edits, SameText))
      Again.Doubt = "another instantiation needs another guard";
    Again.Edits.clear();
    Again.Include = {};
    Result.add(Again);
  }
  return Result;
}

Fix GuardWriter::limitRate(ArrayRef<Line> Instances) {
  const Line &L = Instances.front();
  Keys None;
  None.Safety = obstacleToAny(U, Instances);
  if (!None.Safety.Obstacle.empty())
    return None.Safety;
  None.Safety = safetyOfSkipping(Printer, Instances);
  None.Does = Printer.of(L);
  return withRuntime(wrap(L, runtimeGuard("LOGTIDY_EVERY_MS(1000, "), None),
                     RuntimeGuards, L);
}

} // namespace clang::tidy::logtidy
