//===--- StartupNoiseCheck.cpp - INFO logs that belong at DEBUG -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "startup-noise/StartupNoiseCheck.h"
#include "clang-tidy/utils/OptionsUtils.h"
#include "facts/Values.h"
#include "facts/Wording.h"
#include "fixes/LevelFix.h"
#include "loggers/Conventions.h"
#include "vocabulary/Vocabulary.h"
#include "clang/Lex/Preprocessor.h"

namespace clang::tidy::logtidy {
namespace {

enum class Noise : uint8_t {
  /// It shows configuration or internal dimensions.
  Dump,
  /// It announces a default or an override.
  Default,
  /// It narrates a step of probing or of construction.
  Step,
  /// It is noise only if it is printed for each layer or item.
  EachItem
};

/// Adjacent noisy lines.
struct Run {
  const Message *First;
  Noise Kind;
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

static std::optional<Noise> noiseIn(const Line &L) {
  const TextVocabulary &Phrases = phrases();
  const std::string Text = textOf(L.Sites);
  const Words All(Text);
  const bool InMain = L.Within->function()->isMain();
  const bool NamesDevice =
      All.contains("device") && Phrases.Outcome.occursIn(All);
  if (Phrases.Essential.occursIn(All) || NamesDevice)
    return std::nullopt;
  if (isSetting(Text) && !namesSource(L, All))
    return Noise::Dump;
  if (announcedLevel(Text) > Level::Info || Phrases.Failure.occursIn(All) ||
      Phrases.LostCapability.occursIn(All))
    return std::nullopt;
  if (Phrases.Default.occursIn(All))
    return Noise::Default;
  if (Phrases.Probing.occursIn(All))
    return Noise::Step;
  if (namesSource(L, All))
    return std::nullopt;

  const bool HasValues = printsValue(L, [](QualType) { return true; });
  if (HasValues && Phrases.Configuration.occursIn(All) &&
      !All.contains("loaded"))
    return Noise::Dump;
  if (Phrases.Outcome.occursIn(All))
    return HasValues && All.contains("layer") && !All.contains("ignoring")
               ? std::optional(Noise::EachItem)
               : std::nullopt;
  if (InMain || (All.empty() && L.Sites.front().Output != Destination::Logger))
    return std::nullopt;
  // A label and a name say what was chosen; a label and a number are a dump.
  if (showsNamedValue(Text) &&
      (StringRef(Text).contains('=') ||
       printsValue(L, [](QualType Type) { return !isText(Type); })))
    return Noise::Dump;
  if (!HasValues)
    return Phrases.Narration.occursIn(All) ? std::optional(Noise::Step)
                                           : std::nullopt;
  // A longer sentence explains a decision, which is worth having.
  constexpr size_t MaxWords = 5;
  if ((All.size() > MaxWords || Phrases.Event.occursIn(All)) &&
      !Phrases.Narration.occursIn(All))
    return std::nullopt;
  return Noise::EachItem;
}

/// Whether \p M comes after a loop that does the work of `main`.
static bool followsMainLoop(const Message &M) {
  const Body &B = *M.Within;
  if (!B.function()->isMain())
    return false;
  return llvm::any_of(B.function()->getBody()->children(), [&](const Stmt *S) {
    const Scope *Loop = isa<WhileStmt, DoStmt>(S) ||
                                (isa<ForStmt>(S) && !cast<ForStmt>(S)->getInc())
                            ? B.loop(B.nodes(S).back())
                            : nullptr;
    return Loop && B.precedes(S, M.Sites.front().First) &&
           !isShortLoop(B, *Loop);
  });
}

/// Whether \p M is INFO that a default run prints on its way to succeeding.
static bool isRoutineInfo(const Message &M) {
  const SiteSummary &Site = M.Summary;
  // Standard output is the program's own, unless it calls itself INFO.
  const bool IsInfo =
      Site.Severity == Level::Info || (Site.Severity == Level::Unlevelled &&
                                       Site.Output != Destination::Stdout);
  const bool GoesOn =
      Site.After.Repeats || (Site.After.Exits & ~setOf(Signal::Failure)) != 0;
  const Scope *Within = M.Within->scope(M.Sites.front().First);
  return IsInfo && GoesOn && Site.Guard != GuardKind::Switch &&
         Site.Exempt == Exemption::None &&
         (!Within || Within->Is != Scope::Handler) && !followsMainLoop(M);
}

/// Whether a macro such as `DEFAULT_LOG_LEVEL` puts INFO out of sight.
static bool hasQuietDefault(const LogUnit &U) {
  const Preprocessor &PP = U.preprocessor();
  return llvm::any_of(
      llvm::make_first_range(PP.macros()), [&](const IdentifierInfo *Name) {
        if (!Name->getName().contains("DEFAULT") ||
            !names().Threshold.occursIn(Name->getName()))
          return false;
        const MacroInfo *Macro = PP.getMacroInfo(Name);
        return Macro && llvm::any_of(Macro->tokens(), [](const Token &T) {
                 return T.is(tok::identifier) &&
                        levelInName(Words(T.getIdentifierInfo()->getName())) >
                            Level::Info;
               });
      });
}

static StringRef ruleOf(Noise Kind) {
  if (Kind == Noise::Dump)
    return "dump";
  return Kind == Noise::Default ? "default" : "narration";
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
  switch (R.Kind) {
  case Noise::Dump:
    return Say("dump", "configuration or internal values");
  case Noise::Default:
    return Say("announce", "a default or an override");
  case Noise::Step:
  case Noise::EachItem:
    return Say("narrate", "internal steps");
  }
  llvm_unreachable("every kind of noise is described");
}

void StartupNoiseCheck::checkUnit(Analysis &A) {
  const LogUnit &U = A.unit();
  std::vector<Run> Runs;
  for (const MessageInstances &Instances : A.messages()) {
    const Message &M = *Instances.front();
    if (!isRoutineInfo(M))
      continue;
    for (const Line &L : M.Lines) {
      const std::optional<Noise> Kind = noiseIn(L);
      const LogSite &First = L.Sites.front();
      const bool HasLowerLevel =
          First.Output != Destination::Logger || demote(U, &First).IsPossible;
      if (!Kind || L.IsOpen || !HasLowerLevel || isKept(textOf(L.Sites)) ||
          A.isSuppressed(name(), First.Loc))
        continue;
      const bool Joins =
          !Runs.empty() && Runs.back().First->Within == M.Within &&
          Runs.back().Sites.back()->Output == First.Output &&
          (Runs.back().Kind != Noise::EachItem || *Kind == Noise::EachItem) &&
          areAdjacent(*M.Within, *Runs.back().Sites.back(), First);
      if (!Joins)
        Runs.push_back({&M, *Kind, {}});
      llvm::append_range(Runs.back().Sites, llvm::make_pointer_range(L.Sites));
    }
  }

  const bool InfoIsOptIn = !Runs.empty() && hasQuietDefault(U);
  for (const Run &R : Runs) {
    const LogSite &First = *R.Sites.front();
    if (InfoIsOptIn && First.Output == Destination::Logger)
      continue;
    Diagnosis F;
    F.Loc = First.Loc;
    F.Rule = ruleOf(R.Kind);
    F.Pending = Claim{{name().str()},
                      A.locator().locate(F.Loc),
                      describe(R),
                      R.Kind == Noise::EachItem};
    for (const LogSite *Site : llvm::drop_begin(R.Sites))
      F.Notes.push_back({Site->Loc, "this line is part of the run"});
    const Demotion Lower = demote(U, R.Sites);
    F.Repair = Lower.Repair;
    F.Advice = Lower.IsPossible
                   ? adviceFor(Lower, R.Sites.size() == 1 ? "it" : "them")
                   : "use the project's logger, at its debug level";
    report(std::move(F));
  }
}

} // namespace clang::tidy::logtidy
