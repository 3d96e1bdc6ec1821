//===--- OnceMisuseCheck.cpp - Once-guards that do not work ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "once-misuse/OnceMisuseCheck.h"
#include "ast/Purity.h"
#include "loggers/Conventions.h"
#include "printing/Twins.h"
#include "sites/MessageText.h"

#include "facts/Wording.h"
#include "once-misuse/GuardRepair.h"
#include "vocabulary/Vocabulary.h"

namespace clang::tidy::logtidy {
namespace {

/// Looks at the guarded messages of one unit, in source order.
class Inspector {
public:
  explicit Inspector(Analysis &A) : A(A), U(A.unit()), Guards(A.printer()) {}

  std::optional<Diagnosis> inspect(const MessageInstances &Instances);

private:
  std::optional<Diagnosis> doesNotLimit(const MessageInstances &Instances);
  std::optional<Diagnosis> skipsSideEffect(const Message &M) const;
  std::optional<Diagnosis> hidesOtherValues(const MessageInstances &Instances);
  std::optional<Diagnosis> sharesFlag(const Message &M);
  std::optional<Diagnosis> races(const Message &M);
  std::vector<Diagnosis::Note>
  callsWithDifferentTexts(const ParmVarDecl &Parameter);

  Analysis &A;
  const LogUnit &U;
  GuardWriter Guards;
  llvm::DenseMap<const Decl *, const Message *> FirstUserOfFlag;
  std::optional<llvm::DenseMap<const Decl *, SmallVector<const CallExpr *>>>
      Calls;
};

} // namespace

static Diagnosis findingAt(const Message &M, StringRef Rule,
                           const Twine &Text) {
  Diagnosis F;
  F.Rule = Rule;
  F.Loc = M.Sites.front().Loc;
  F.Message = Text.str();
  return F;
}

/// A reader who is told that no more will come has lost nothing.
static bool saysItIsTheOnlyOne(const Message &M) {
  return phrases().OnlyOnce.occursIn(textOf(M.Sites));
}

std::optional<Diagnosis>
Inspector::doesNotLimit(const MessageInstances &Instances) {
  const Message &M = *Instances.front();
  const Flag &State = M.Limit.Once->State;
  if (State.Is == Flag::Works || limits(M.Limit.Kind))
    return std::nullopt;
  const bool IsReset = State.Is == Flag::ResetEachPass;
  Diagnosis F = findingAt(
      M, IsReset ? "flag-reset" : "flag-never-set",
      "this guard never holds the message back: " + quoted(State.Variable) +
          (IsReset ? " starts afresh on every pass" : " never changes"));
  F.Notes.push_back({U.sources().getSpellingLoc(State.Variable->getLocation()),
                     quoted(State.Variable) + " is declared here"});
  if (!IsReset)
    F.Repair =
        Fix::blocked("where the flag should be set is the author's choice");
  else if (State.Variable->getType()->isScalarType() && A.whyShared(*M.Within))
    F.Repair =
        Fix::blocked("threads would share a static flag; use 'LOGTIDY_ONCE'");
  else
    F.Repair = makeFlagStatic(A.printer(), Instances);
  return F;
}

std::optional<Diagnosis> Inspector::skipsSideEffect(const Message &M) const {
  const ValueDecl *State =
      M.Limit.Once ? M.Limit.Once->State.Variable : nullptr;
  for (const LogSite &Site : M.Sites) {
    // These forms evaluate their arguments on every pass.
    if (Site.Limited != Limit::None &&
        (!Site.Macro || Site.Limited == Limit::OncePerKey))
      continue;
    for (const LogArgument &Argument : Site.Arguments) {
      const auto *Step = dyn_cast<UnaryOperator>(stripped(Argument.E));
      if (Argument.Hidden || effectOf(U, Argument.E) != Effect::Evident ||
          (Step && placeOf(Step->getSubExpr()).Leaf == State))
        continue;
      Diagnosis F =
          findingAt(M, "skipped-effect",
                    "the side effect of '" + U.text(Argument.E) +
                        "' is skipped whenever the message is held back");
      F.Repair = Fix::blocked(
          "moving it out of the log changes what the program does");
      return F;
    }
  }
  return std::nullopt;
}

/// Two calls that pass different literals as \p Parameter, if there are any.
std::vector<Diagnosis::Note>
Inspector::callsWithDifferentTexts(const ParmVarDecl &Parameter) {
  if (!Calls) {
    Calls.emplace();
    for (const Body &B : U.bodies())
      for (const Stmt *S : B.nodes())
        if (const auto *Call = dyn_cast<CallExpr>(S);
            Call && Call->getDirectCallee())
          (*Calls)[Call->getDirectCallee()->getCanonicalDecl()].push_back(Call);
  }
  const StringLiteral *First = nullptr;
  for (const CallExpr *Call :
       (*Calls)[cast<Decl>(Parameter.getDeclContext())->getCanonicalDecl()]) {
    const ArrayRef<const Expr *> Arguments = argumentsOf(*Call);
    const unsigned Index = Parameter.getFunctionScopeIndex();
    if (Index >= Arguments.size())
      continue;
    const auto *Function = dyn_cast<PredefinedExpr>(stripped(Arguments[Index]));
    const StringLiteral *Text =
        Function ? Function->getFunctionName() : literalOf(Arguments[Index]);
    if (Text && First && Text->getBytes() != First->getBytes())
      return {{U.sources().getFileLoc(First->getBeginLoc()),
               "one message is passed here"},
              {U.sources().getFileLoc(Text->getBeginLoc()),
               "a different one is passed here"}};
    First = First ? First : Text;
  }
  return {};
}

/// The variable, member or getter that the text in \p E comes from.
static const Expr *sourceOfText(const Expr *E) {
  const auto *Call = dyn_cast<CXXMemberCallExpr>(stripped(E));
  const StringRef Method = Call ? nameOf(Call->getMethodDecl()) : "";
  return stripped(Method == "c_str" || Method == "data"
                      ? Call->getImplicitObjectArgument()
                      : E);
}

/// Whether \p E is the name of an object that there can be several of.
static bool namesAnObject(const Expr *E) {
  const auto *Getter = dyn_cast<CXXMemberCallExpr>(E);
  const CXXMethodDecl *Method = Getter ? Getter->getMethodDecl() : nullptr;
  const NamedDecl *Source =
      Method ? static_cast<const NamedDecl *>(Method) : referencedDecl(E);
  const Place Owner = placeOf(Getter ? Getter->getImplicitObjectArgument() : E);
  // A global has one value, and a local one that is not known to differ.
  const bool IsSingle =
      Owner.Root && (Owner.Root->hasGlobalStorage() ||
                     (Source == Owner.Root && !isa<ParmVarDecl>(Source) &&
                      !Owner.Root->isCXXForRangeDecl()) ||
                     names().Settings.occursIn(nameOf(Owner.Root)));
  const Words Name(nameOf(Source));
  return names().Identity.contains(Name.back()) &&
         !names().Shape.occursIn(Name) &&
         !(isa<ParmVarDecl>(Source) && names().Path.occursIn(Name)) &&
         !IsSingle && !(Method && Method->isVirtual());
}

std::optional<Diagnosis>
Inspector::hidesOtherValues(const MessageInstances &Instances) {
  const Message &M = *Instances.front();
  for (const LogSite &Site : M.Sites) {
    for (const LogArgument &Argument : Site.Arguments) {
      const Expr *Source = sourceOfText(Argument.E);
      if (Argument.Hidden || literalOf(Source) ||
          !(isText(Source->getType()) ||
            Words(nameOf(referencedDecl(Source))).back() == "id"))
        continue;
      const auto *Parameter =
          dyn_cast_or_null<ParmVarDecl>(referencedDecl(Source));
      const std::vector<Diagnosis::Note> Callers =
          Parameter ? callsWithDifferentTexts(*Parameter)
                    : std::vector<Diagnosis::Note>();
      const bool IsWholeMessage =
          Parameter && isText(Parameter->getType()) &&
          names().MessageText.contains(Words(nameOf(Parameter)).back()) &&

          cast<FunctionDecl>(Parameter->getDeclContext())
              ->isExternallyVisible();
      if (Callers.empty() && !IsWholeMessage && !namesAnObject(Source))
        continue;
      Diagnosis F = findingAt(M, "hidden-values",
                              "one guard serves every '" + U.text(Source) +
                                  "', so all but the first are hidden; log "
                                  "once per distinct value");
      F.Notes = Callers;
      F.Repair = keyGuard(U, Instances, Guards);
      // A key on a counter or a measurement would let every line through.
      if (F.Repair &&
          llvm::any_of(Site.Arguments, [](const LogArgument &Other) {
            return !isText(stripped(Other.E)->getType()) &&
                   !Other.E->getType()->isEnumeralType();
          }))
        F.Advice =
            "key the guard, if the numbers in the message take few values";
      return F;
    }
  }
  return std::nullopt;
}

/// Two wordings of one failure have a word of substance in common.
static bool areAboutTheSameThing(const Message &Left, const Message &Right) {
  constexpr size_t ShortestWord = 4;
  const TextVocabulary &Phrases = phrases();
  const Words Other(textOf(Right.Sites));
  return textOf(Left.Sites) == textOf(Right.Sites) ||
         llvm::any_of(
             Words(textOf(Left.Sites)).all(), [&](const std::string &Word) {
               const bool IsFiller = Phrases.Filler.contains(Word) ||
                                     Phrases.LostCapability.contains(Word) ||

                                     Phrases.Advice.contains(Word) ||

                                     levelInName(Words(Word));
               return Word.size() >= ShortestWord && !IsFiller &&
                      Other.contains(Word);
             });
}

std::optional<Diagnosis> Inspector::sharesFlag(const Message &M) {
  const ValueDecl *State = M.Limit.Once->State.Variable;
  if (!State ||
      !(names().LoggedFlag.occursIn(nameOf(State)) ||
        classNameOf(State->getType()) == "once_flag") ||
      Words(nameOf(State)).contains("first"))
    return std::nullopt;
  const Message &Earlier =
      *FirstUserOfFlag.try_emplace(State->getCanonicalDecl(), &M).first->second;
  // A flag that only one of them sets makes the other an afterthought.
  const auto SetsFlag = [&](const Message &User) {
    return User.Limit.Once->Within != User.Within ||
           !User.Within->writes(State, User.Limit.Once->Owner).empty();
  };
  if (Earlier.Limit.Once->Owner == M.Limit.Once->Owner || !SetsFlag(Earlier) ||
      !SetsFlag(M) || saysItIsTheOnlyOne(Earlier) ||
      areAboutTheSameThing(Earlier, M))
    return std::nullopt;
  Diagnosis F =
      findingAt(M, "shared-flag",
                quoted(State) + " also guards a different message, so "
                                "whichever comes second is hidden");
  F.Notes.push_back({Earlier.Sites.front().Loc, "the other message is here"});
  F.Repair = Fix::blocked("each message needs a flag of its own");
  return F;
}

std::optional<Diagnosis> Inspector::races(const Message &M) {
  const auto *State = dyn_cast_or_null<VarDecl>(M.Limit.Once->State.Variable);
  if (!State || !State->getType()->isIntegerType() ||
      State->getTLSKind() != VarDecl::TLS_None ||
      takesLock(M.Within->owner().getBody()))
    return std::nullopt;
  // An atomic built-in works on a plain integer.
  if (llvm::none_of(M.Limit.Once->Within->writes(State),
                    [](const Write &W) { return W.Is == Write::Assign; }))
    return std::nullopt;
  std::optional<std::vector<Diagnosis::Note>> Threads = A.whyShared(*M.Within);
  if (!Threads)
    return std::nullopt;
  Diagnosis F = findingAt(M, "racy-flag",
                          "several threads test and set the plain flag " +
                              quoted(State) + ", which is a data race");
  F.Notes = std::move(*Threads);
  F.Repair = Fix::blocked(
      "the flag must become atomic, or give way to 'LOGTIDY_ONCE'");
  return F;
}

std::optional<Diagnosis> Inspector::inspect(const MessageInstances &Instances) {
  const Message &M = *Instances.front();
  if (!M.Limit.Once)
    return M.Sites.front().Limited == Limit::None ? std::nullopt
                                                  : skipsSideEffect(M);
  if (M.Limit.Once->State.Is != Flag::Works)
    return doesNotLimit(Instances);
  // One-time initialisation that also logs is not a log-once guard.
  if (!guardsOnlyLogs(U, M))
    return std::nullopt;
  const bool IsStatic = M.Limit.Once->IsStatic;
  const bool IsForLog =
      IsStatic || !M.Limit.Once->State.Variable ||
      names().LoggedFlag.occursIn(nameOf(M.Limit.Once->State.Variable));
  std::optional<Diagnosis> F = IsForLog ? skipsSideEffect(M) : std::nullopt;
  if (!F && IsStatic && !saysItIsTheOnlyOne(M))
    F = hidesOtherValues(Instances);
  if (!F && !saysItIsTheOnlyOne(M))
    F = sharesFlag(M);
  if (!F && IsStatic)
    F = races(M);
  return F;
}

void OnceMisuseCheck::checkUnit(Analysis &A) {
  Inspector Guards(A);
  for (const MessageInstances &Instances : A.messages())
    if (std::optional<Diagnosis> F = Guards.inspect(Instances))
      report(std::move(*F));
}

} // namespace clang::tidy::logtidy
