//===--- StartupNoiseCheck.cpp - INFO logs that belong at DEBUG -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "startup-noise/StartupNoiseCheck.h"
#include "ast/Preamble.h"
#include "clang-tidy/utils/OptionsUtils.h"
#include "facts/Values.h"
#include "facts/Wording.h"
#include "fixes/LevelFix.h"
#include "loggers/Conventions.h"
#include "policy/StartupRules.h"
#include "vocabulary/Vocabulary.h"
#include "clang/Lex/Preprocessor.h"

namespace clang::tidy::logtidy {
namespace {

/// Adjacent noisy lines.
struct Run {
  const Message *First;
  Topic Kind;
  Judgement Rules;
  SmallVector<const LogSite *> Sites;
};

} // namespace

StartupNoiseCheck::StartupNoiseCheck(StringRef Name, ClangTidyContext *Context)
    : LogtidyCheck(Name, Context),
      KeepMessages(Options.get("KeepMessages", "")) {}

void StartupNoiseCheck::storeOptions(ClangTidyOptions::OptionMap &Map) {
  LogtidyCheck::storeOptions(Map);
  Options.store(Map, "KeepMessages", KeepMessages);
}

bool StartupNoiseCheck::isKept(StringRef Text) const {
  return llvm::any_of(
      utils::options::parseStringList(KeepMessages),
      [&](StringRef Part) { return Text.contains_insensitive(Part); });
}

/// Whether the line says which file is being read.
static bool namesSource(const Line &L, const Words &Text) {
  return llvm::any_of(
      L.Sites.front().Arguments, [&](const LogArgument &Argument) {
        const auto *Call = dyn_cast<CXXMemberCallExpr>(stripped(Argument.E));
        const Place Value =
            placeOf(Call ? Call->getImplicitObjectArgument() : Argument.E);
        const bool IsPath = names().Path.occursIn(nameOf(Value.Leaf)) ||
                            Text.back() == "from" ||
                            names().Path.contains(Text.back());
        return IsPath && !isConstant(Argument.E, L.Within->context()) &&
               !stripped(Argument.E)->getType()->isArithmeticType();
      });
}

/// Whether \p Matches holds for a value that \p L prints, other than
/// `__func__`.
static bool printsValue(const Line &L,
                        llvm::function_ref<bool(QualType)> Matches) {
  return llvm::any_of(L.Sites, [&](const LogSite &Site) {
    return llvm::any_of(Site.Arguments, [&](const LogArgument &Argument) {
      return !isa<PredefinedExpr>(stripped(Argument.E)) &&
             Matches(stripped(Argument.E)->getType());
    });
  });
}

/// `use_mmap = {}`, as opposed to `model size = {} MB` or `device: {}`.
static bool isSetting(StringRef Text) {
  const auto [Name, Value] = Text.rsplit('=');
  return Value.trim() == "{}" && Name.contains('_');
}

static Topic topicOf(const Line &L) {
  const TextVocabulary &Phrases = phrases();
  const std::string Text = textOf(L.Sites);
  const Words All(Text);
  const bool InMain = L.Within->function()->isMain();
  const bool NamesDevice =
      All.contains("device") && Phrases.Outcome.occursIn(All);
  if (Phrases.Essential.occursIn(All) || NamesDevice)
    return Topic::Essential;
  if (isSetting(Text) && !namesSource(L, All))
    return Topic::Dump;
  if (announcedLevel(Text) > Level::Info || Phrases.Failure.occursIn(All) ||
      Phrases.LostCapability.occursIn(All))
    return Topic::Trouble;
  if (Phrases.Default.occursIn(All))
    return Topic::Default;
  if (Phrases.Probing.occursIn(All))
    return Topic::Step;
  if (namesSource(L, All))
    return Topic::Essential;

  const bool HasValues = printsValue(L, [](QualType) { return true; });
  if (HasValues && Phrases.Configuration.occursIn(All) &&
      !All.contains("loaded"))
    return Topic::Dump;
  if (Phrases.Outcome.occursIn(All))
    return HasValues && All.contains("layer") && !All.contains("ignoring")
               ? Topic::Item
               : Topic::Result;
  if (InMain || (All.empty() && L.Sites.front().Output != Destination::Logger))
    return Topic::Result;
  // A label and a name say what was chosen; a label and a number are a dump.
  if (showsNamedValue(Text) &&
      (StringRef(Text).contains('=') ||
       printsValue(L, [](QualType Type) { return !isText(Type); })))
    return Topic::Dump;
  if (!HasValues)
    return Phrases.Narration.occursIn(All) ? Topic::Step : Topic::Result;
  // A longer sentence explains a decision, which is worth having.
  constexpr size_t MaxWords = 5;
  if ((All.size() > MaxWords || Phrases.Event.occursIn(All)) &&
      !Phrases.Narration.occursIn(All))
    return Topic::Result;
  return Topic::Item;
}

/// Whether \p M comes after a loop that does the work of `main`.
static bool followsMainLoop(const Message &M) {
  const Body &B = *M.Within;
  if (!B.function()->isMain())
    return false;
  return llvm::any_of(B.function()->getBody()->children(), [&](const Stmt *S) {
    if (!isa<WhileStmt, DoStmt>(S) &&
        !(isa<ForStmt>(S) && !cast<ForStmt>(S)->getInc()))
      return false;
    const Scope *Loop = B.loop(B.nodes(S).back());
    while (Loop && B.loop(Loop->Owner))
      Loop = B.loop(Loop->Owner);
    return Loop && B.precedes(S, M.Sites.front().First) &&
           !isShortLoop(B, *Loop);
  });
}

/// What \p M shows by itself, but for its text.
static StartupFacts factsOf(const Message &M) {
  const SiteSummary &Site = M.Summary;
  const Scope *Within = M.Within->scope(M.Sites.front().First);
  StartupFacts F;
  // Standard output is the program's own, unless it calls itself INFO.
  F.IsInfo =
      Site.Exempt == Exemption::None &&
      (Site.Severity == Level::Info || (Site.Severity == Level::Unlevelled &&
                                        Site.Output != Destination::Stdout));
  F.IsOnFailure = (Within && Within->Is == Scope::Handler) ||
                  (!Site.After.Repeats &&
                   (Site.After.Exits & ~setOf(Signal::Failure)) == 0);
  F.IsAskedFor = Site.Guard == GuardKind::Switch;
  if (followsMainLoop(M))
    F.Reached = {};
  return F;
}

/// Whether a macro such as `DEFAULT_LOG_LEVEL` puts INFO out of sight.
static bool hasQuietDefault(const LogUnit &U) {
  return hasMacro(
      U.preprocessor(),
      [](StringRef Name) {
        return Name.contains("DEFAULT") && names().Threshold.occursIn(Name);
      },
      [](const MacroInfo &Macro) {
        return llvm::any_of(Macro.tokens(), [](const Token &T) {
          return T.is(tok::identifier) &&
                 levelInName(Words(T.getIdentifierInfo()->getName())) >
                     Level::Info;
        });
      });
}

static std::string describe(const Run &R) {
  const bool One = R.Sites.size() == 1;
  const std::string Subject =
      One ? "this start-up message "
          : "these " + std::to_string(R.Sites.size()) + " start-up messages ";
  const auto Say = [&](StringRef Verb, StringRef Object) {
    return (Subject + Verb + (One ? "s " : " ") + Object +
            (One ? "; it belongs" : "; they belong") + " at the debug level")
        .str();
  };
  if (R.Kind == Topic::Dump)
    return Say("dump", "configuration or internal values");
  return R.Kind == Topic::Default ? Say("announce", "a default or an override")
                                  : Say("narrate", "internal steps");
}

void StartupNoiseCheck::checkUnit(Analysis &A) {
  const LogUnit &U = A.unit();
  std::optional<bool> IsQuiet;
  std::vector<Run> Runs;
  for (const MessageInstances &Instances : A.messages()) {
    const Message &M = *Instances.front();
    StartupFacts Facts = factsOf(M);
    if (!Facts.IsInfo)
      continue;
    for (const Line &L : M.Lines) {
      const LogSite &First = L.Sites.front();
      const bool IsRaw = First.Output != Destination::Logger;
      if (!IsQuiet)
        IsQuiet = hasQuietDefault(U);
      Facts.Log = A.factAt(First.Loc);
      Facts.IsMuted = !IsRaw && *IsQuiet;
      Facts.HasLowerLevel = IsRaw || demote(U, &First).IsPossible;
      Facts.About = L.IsOpen ? Topic::Result : topicOf(L);
      Facts.IsKept = isKept(textOf(L.Sites));
      Facts.RunStart = {};
      const Judgement Alone = judge(Facts);
      if (Alone.outcome() == Confidence::Silent ||
          A.isSuppressed(name(), First.Loc)) {
        A.admit(Alone);
        continue;
      }
      if (!Runs.empty() && Runs.back().First->Within == M.Within &&
          Runs.back().Sites.back()->Output == First.Output &&
          (Runs.back().Kind != Topic::Item || Facts.About == Topic::Item) &&
          areAdjacent(*M.Within, *Runs.back().Sites.back(), First))
        Facts.RunStart = A.factAt(Runs.back().Sites.front()->Loc);
      if (A.admit(judge(Facts)))
        Runs.push_back({&M, Facts.About, Alone, {}});
      llvm::append_range(Runs.back().Sites, llvm::make_pointer_range(L.Sites));
    }
  }

  for (const Run &R : Runs) {
    const LogSite &First = *R.Sites.front();
    Diagnosis F;
    F.Loc = First.Loc;
    F.Rules = R.Rules;
    F.Pending = Claim{{name().str()},
                      A.locator().locate(F.Loc),
                      describe(R),
                      R.Kind == Topic::Item};
    for (const LogSite *Site : llvm::drop_begin(R.Sites))
      F.Notes.push_back({Site->Loc, "this line is part of the run"});
    const Demotion Lower = demote(U, R.Sites);
    F.Repair = Lower.Repair;
    F.Title = "Log at DEBUG";
    F.Advice = Lower.IsPossible
                   ? adviceFor(Lower, R.Sites.size() == 1 ? "it" : "them")
                   : "use the project's logger, at its debug level";
    report(std::move(F));
  }
}

} // namespace clang::tidy::logtidy
