//===--- OnceMisuseCheck.cpp - logtidy-once-misuse ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "once-misuse/OnceMisuseCheck.h"
#include "ast/Purity.h"
#include "facts/Wording.h"
#include "once-misuse/GuardRepair.h"
#include "once-misuse/HiddenMessages.h"
#include "policy/GuardRules.h"
#include "printing/Twins.h"
#include "sites/MessageText.h"
#include "vocabulary/Vocabulary.h"
#include "clang/Basic/CharInfo.h"

namespace clang::tidy::logtidy {

namespace {

/// Looks at one guarded message. Each suspicion is put to the rules, and the
/// first that they like best is the finding.
class Inspector {
public:
  Inspector(Analysis &A, GuardWriter &Guards, HiddenMessages &Hidden,
            const MessageInstances &Instances)
      : A(A), U(A.unit()), Guards(Guards), Hidden(Hidden), Instances(Instances),
        M(*Instances.front()) {}

  Diagnosis inspect() &&;

private:
  GuardFacts factsFor(GuardFault Suspected, std::string Culprit) const;
  /// Makes \p Facts the finding so far, if they do better than that one.
  bool prevails(const GuardFacts &Facts, const Twine &Text);

  void doesNotLimit(const Flag &State);
  void skipsSideEffect();
  void hidesOtherValues();
  void sharesFlag(const ValueDecl &State);
  void races(const ValueDecl &State);

  Analysis &A;
  const LogUnit &U;
  GuardWriter &Guards;
  HiddenMessages &Hidden;
  const MessageInstances &Instances;
  const Message &M;
  Diagnosis Best;
};

} // namespace

static bool isNamedForLogs(const ValueDecl &State) {
  return names().LoggedFlag.occursIn(nameOf(&State)) ||
         classNameOf(State.getType()) == "once_flag";
}

GuardFacts Inspector::factsFor(GuardFault Suspected,
                               std::string Culprit) const {
  GuardFacts F;
  F.Log = A.factAt(M.Sites.front().Loc);
  F.HasGuard = true;
  F.Suspected = Suspected;
  F.Culprit = {Truth::Yes, {}, std::move(Culprit)};
  const std::string Text = textOf(M.Sites);
  F.IsPunctuation =
      llvm::all_of(
          Text, [](char C) { return isPunctuation(C) || isWhitespace(C); }) &&
      !StringRef(Text).contains("{}");
  const LogSite &Site = M.Sites.front();
  if (const std::optional<OnceGuard> &Once = M.Limit.Once;
      Once && Site.Macro && Site.Limited == Limit::None &&
      Once->Within == M.Within && M.Within->contains(Site.First, Once->Owner) &&
      Once->State.Variable && !Once->State.Variable->getLocation().isMacroID())
    F.LoggerState = A.factAt(Once->State.Variable->getLocation(),
                             quoted(Once->State.Variable));
  const ValueDecl *State =
      M.Limit.Once ? M.Limit.Once->State.Variable : nullptr;
  if (State && M.Limit.Once->State.Is == Flag::Works &&
      Suspected != GuardFault::None && !isNamedForLogs(*State))
    if (const Expr *Use = Hidden.otherUseOfFlag(M))
      F.OtherUse = A.factAt(Use->getExprLoc(), quoted(State));
  F.SaysOnlyOnce = phrases().OnlyOnce.occursIn(Text);
  return F;
}

bool Inspector::prevails(const GuardFacts &Facts, const Twine &Text) {
  Judgement Rules = judge(Facts);
  if (!Best.Rules.Reasons.empty() && Rules.outcome() <= Best.Rules.outcome())
    return false;
  Best = {};
  Best.Loc = M.Sites.front().Loc;
  Best.Rules = std::move(Rules);
  Best.Message = Text.str();
  return Best.Rules.outcome() != Confidence::Silent;
}

void Inspector::doesNotLimit(const Flag &State) {
  const std::string Name = quoted(State.Variable);
  const std::string Text = "this guard never holds the message back: ";
  if (State.Is == Flag::Overruled) {
    prevails(factsFor(GuardFault::Overruled, Name),
             Text + "a constant decides its test, whatever " + Name + " holds");
    Best.Repair = Fix::blocked("the constant may be there on purpose");
  } else if (State.Is == Flag::NeverSet) {
    prevails(factsFor(GuardFault::NeverSet, Name),
             Text + Name + " never changes");
    Best.Repair =
        Fix::blocked("where the flag should be set is the author's choice");
  } else {
    prevails(factsFor(GuardFault::ResetEachPass, Name),
             Text + Name + " starts afresh on every pass");
    Best.Repair =
        State.Variable->getType()->isScalarType() && A.whyShared(*M.Within)
            ? Fix::blocked(
                  "threads would share a static flag; use 'LOGTIDY_ONCE'")
            : makeFlagStatic(A.printer(), Instances);
  }
  Best.Notes.push_back(
      {U.sources().getSpellingLoc(State.Variable->getLocation()),
       Name + " is declared here"});
}

void Inspector::skipsSideEffect() {
  const ValueDecl *State =
      M.Limit.Once ? M.Limit.Once->State.Variable : nullptr;
  for (const LogSite &Site : M.Sites) {
    // These forms evaluate their arguments on every pass.
    if (Site.Limited != Limit::None &&
        (!Site.Macro || Site.Limited == Limit::OncePerKey))
      continue;
    for (const LogArgument &Argument : Site.Arguments) {
      const auto *Step = dyn_cast<UnaryOperator>(stripped(Argument.E));
      const Effect Changes = effectOf(U, Argument.E);
      if (Argument.Hidden || Changes == Effect::None ||
          (Step && placeOf(Step->getSubExpr()).Leaf == State))
        continue;
      GuardFacts F = factsFor(GuardFault::SkipsEffect,
                              ("'" + U.text(Argument.E) + "'").str());
      F.Culprit.Is = Changes == Effect::Evident ? Truth::Yes : Truth::Unknown;
      if (prevails(F, "the side effect of " + F.Culprit.Subject +
                          " is skipped whenever the message is held back"))
        Best.Repair = Fix::blocked(
            "moving it out of the log changes what the program does");
    }
  }
}

void Inspector::hidesOtherValues() {
  const std::optional<HiddenMessages::Distinction> Found =
      Hidden.distinctionOf(M);
  if (!Found)
    return;
  // A wrapper may ignore what it is given.
  const Printing Does = A.printer().of({M.Within, M.Sites});
  if (Does.Doubt.empty() &&
      llvm::any_of(Does.Inputs, [&](const LogInput &Input) {
        return !Input.IsRead && stripped(Input.E) == stripped(Found->Value);
      }))
    return;
  const std::string Value = ("'" + U.text(Found->Value) + "'").str();
  if (!prevails(
          factsFor(GuardFault::HidesValues, Value),
          "one guard serves every " + Value +
              ", so all but the first are hidden; log once per distinct value"))
    return;
  Best.Notes = Found->Callers;
  Best.Repair = keyGuard(U, Instances, Guards);
  // A key on a counter or a measurement would let every line through.
  if (Best.Repair &&
      llvm::any_of(Found->Site->Arguments, [](const LogArgument &Other) {
        return !isText(stripped(Other.E)->getType()) &&
               !Other.E->getType()->isEnumeralType();
      }))
    Best.Advice =
        "key the guard, if the numbers in the message take few values";
}

void Inspector::sharesFlag(const ValueDecl &State) {
  const std::optional<HiddenMessages::Rival> Found = Hidden.rivalOf(M);
  if (!Found || (!M.Limit.Once->IsStatic && !isNamedForLogs(State)))
    return;
  const SourceLocation Other = Found->Other->Sites.front().Loc;
  GuardFacts F = factsFor(GuardFault::SharesFlag, quoted(&State));
  F.SaysOnlyOnce |= phrases().OnlyOnce.occursIn(textOf(Found->Other->Sites));
  if (Found->HasSameSubject)
    F.SameSubject = A.factAt(Other);
  if (!prevails(F, quoted(&State) + " also guards a different message, so "
                                    "whichever comes second is hidden"))
    return;
  Best.Notes.push_back({Other, "the other message is here"});
  Best.Repair = Fix::blocked("each message needs a flag of its own");
}

void Inspector::races(const ValueDecl &State) {
  const auto *Var = dyn_cast<VarDecl>(&State);
  if (!Var || !Var->getType()->isIntegerType() ||
      Var->getTLSKind() != VarDecl::TLS_None ||
      takesLock(M.Within->owner().getBody()))
    return;
  // An atomic built-in works on a plain integer.
  if (llvm::none_of(M.Limit.Once->Within->writes(Var),
                    [](const Write &W) { return W.Is == Write::Assign; }))
    return;
  std::optional<std::vector<Diagnosis::Note>> Threads = A.whyShared(*M.Within);
  if (!Threads || !prevails(factsFor(GuardFault::Races, quoted(Var)),
                            "several threads test and set the plain flag " +
                                quoted(Var) + ", which is a data race"))
    return;
  Best.Notes = std::move(*Threads);
  Best.Repair = Fix::blocked(
      "the flag must become atomic, or give way to 'LOGTIDY_ONCE'");
}

Diagnosis Inspector::inspect() && {
  GuardFacts Sound = factsFor(GuardFault::None, {});
  const std::optional<OnceGuard> &Guard = M.Limit.Once;
  if (!Guard) {
    skipsSideEffect();
  } else if (Guard->State.Is != Flag::Works) {
    if (!limits(M.Limit.Kind))
      doesNotLimit(Guard->State);
  } else if (guardsOnlyLogs(U, M)) {
    const ValueDecl *State = Guard->State.Variable;
    if (Guard->IsStatic || !State || isNamedForLogs(*State))
      skipsSideEffect();
    if (Guard->IsStatic)
      hidesOtherValues();
    if (State)
      sharesFlag(*State);
    if (State && Guard->IsStatic)
      races(*State);
  } else {
    Sound.GuardsWork = true;
  }
  prevails(Sound, "");
  return std::move(Best);
}

void OnceMisuseCheck::checkUnit(Analysis &A) {
  GuardWriter Guards(A.printer());
  HiddenMessages Hidden(A.unit(), A.messages());
  for (const MessageInstances &Instances : A.messages()) {
    const Message &M = *Instances.front();
    if (!M.Limit.Once && M.Sites.front().Limited == Limit::None)
      continue;
    if (Diagnosis F = Inspector(A, Guards, Hidden, Instances).inspect();
        A.admit(F.Rules)) {
      F.Title = "Repair the guard";
      report(std::move(F));
    }
  }
}

} // namespace clang::tidy::logtidy
