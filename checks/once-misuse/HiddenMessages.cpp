//===--- HiddenMessages.cpp - What else one guard holds back --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "once-misuse/HiddenMessages.h"
#include "facts/Wording.h"
#include "loggers/Conventions.h"
#include "once-misuse/GuardRepair.h"
#include "sites/MessageText.h"
#include "vocabulary/Vocabulary.h"

namespace clang::tidy::logtidy {

/// Whether the guard of \p M stores to its flag, in itself or behind it.
static bool spendsFlag(const Message &M) {
  const OnceGuard &Guard = *M.Limit.Once;
  const Body &B = *M.Within;
  const Scope *Within = guardedScope(M);
  return Guard.Within != &B ||
         !B.writes(Guard.State.Variable, Guard.Owner).empty() ||
         (Within && !B.writes(Guard.State.Variable, Within->Region).empty());
}

/// Has no variable unless the guard of \p M both tests and sets one. A flag
/// that a guard only tests makes that message an afterthought of the other.
static HiddenMessages::Shot shotSpentBy(const LogUnit &U, const Message &M) {
  const OnceGuard *Guard = M.Limit.Once ? &*M.Limit.Once : nullptr;
  const ValueDecl *State = Guard ? Guard->State.Variable : nullptr;
  if (!State || Guard->State.Is != Flag::Works ||
      Words(nameOf(State)).contains("first") || !guardsOnlyLogs(U, M) ||
      !spendsFlag(M))
    return {};
  return {State->getCanonicalDecl(), Guard->State.PassesAtZero};
}

HiddenMessages::HiddenMessages(const LogUnit &U, ArrayRef<MessageInstances> All)
    : U(U) {
  for (const MessageInstances &Instances : All)
    if (const Shot Spent = shotSpentBy(U, *Instances.front());
        Spent.getPointer())
      UsersOfFlag[Spent].push_back(Instances.front());
}

/// Two calls that pass different literals as \p Parameter, if there are any.
static std::vector<Diagnosis::Note>
callsWithDifferentTexts(const Unit &U, const ParmVarDecl &Parameter) {
  const StringLiteral *First = nullptr;
  for (const auto [Caller, Value] : U.argumentsFor(Parameter)) {
    const auto *Function = dyn_cast<PredefinedExpr>(stripped(Value));
    const StringLiteral *Text =
        Function ? Function->getFunctionName() : literalOf(Value);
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

std::optional<HiddenMessages::Distinction>
HiddenMessages::distinctionOf(const Message &M) {
  for (const LogSite &Site : M.Sites) {
    for (const LogArgument &Argument : Site.Arguments) {
      const Expr *Source = sourceOfText(Argument.E);
      if (Argument.Hidden || literalOf(Source) ||
          !(isText(Source->getType()) ||
            Words(nameOf(referencedDecl(Source))).back() == "id"))
        continue;
      const auto *Parameter =
          dyn_cast_or_null<ParmVarDecl>(referencedDecl(Source));
      Distinction Found{&Site, Source, {}};
      if (Parameter)
        Found.Callers = callsWithDifferentTexts(U, *Parameter);
      const bool IsWholeMessage =
          Parameter && isText(Parameter->getType()) &&
          names().MessageText.contains(Words(nameOf(Parameter)).back()) &&
          cast<FunctionDecl>(Parameter->getDeclContext())
              ->isExternallyVisible();
      if (!Found.Callers.empty() || IsWholeMessage || namesAnObject(Source))
        return Found;
    }
  }
  return std::nullopt;
}

static bool haveSameSubject(const Message &Left, const Message &Right) {
  constexpr size_t ShortestWord = 4;
  const std::string Texts[] = {textOf(Left.Sites), textOf(Right.Sites)};
  // A tag that both begin with, as `arena:` or `[net]`, names only the module.
  StringRef Common = Texts[0];
  while (!StringRef(Texts[1]).starts_with(Common))
    Common = Common.drop_back();
  const size_t Tag = Common.find_last_of(":]") + 1;
  const size_t Start = Words(Common.take_front(Tag)).size() <= 3 ? Tag : 0;
  const TextVocabulary &Phrases = phrases();
  const Words Other(StringRef(Texts[1]).drop_front(Start));
  return Texts[0] == Texts[1] ||
         llvm::any_of(Words(StringRef(Texts[0]).drop_front(Start)).all(),
                      [&](const std::string &Word) {
                        const bool IsFiller =
                            Phrases.Filler.contains(Word) ||
                            Phrases.LostCapability.contains(Word) ||
                            Phrases.Advice.contains(Word) ||
                            levelInName(Words(Word));
                        return Word.size() >= ShortestWord && !IsFiller &&
                               Other.contains(Word);
                      });
}

std::optional<HiddenMessages::Rival>
HiddenMessages::rivalOf(const Message &M) const {
  constexpr size_t MaxRivals = 32;
  const auto Users = UsersOfFlag.find(shotSpentBy(U, M));
  if (Users == UsersOfFlag.end())
    return std::nullopt;
  std::optional<Rival> Found;
  for (const Message *Other : ArrayRef(Users->second).take_front(MaxRivals))
    if (Other->Limit.Once->Owner != M.Limit.Once->Owner &&
        (!Found || Found->HasSameSubject))
      Found = {Other, haveSameSubject(M, *Other)};
  return Found;
}

const Expr *HiddenMessages::otherUseOfFlag(const Message &M) const {
  const Shot Spent = shotSpentBy(U, M);
  for (const Body &B : U.allBodies()) {
    for (const Stmt *S : B.nodes()) {
      if (!isa<DeclRefExpr, MemberExpr>(S) ||
          referencedDecl(cast<Expr>(S))->getCanonicalDecl() !=
              Spent.getPointer())
        continue;
      const auto *Store = dyn_cast_or_null<BinaryOperator>(B.parent(S));
      if (!(Store && Store->isAssignmentOp()) &&
          llvm::none_of(UsersOfFlag.lookup(Spent), [&](const Message *User) {
            const OnceGuard &Guard = *User->Limit.Once;
            return Guard.Within == &B && B.contains(Guard.Owner, S);
          }))
        return cast<Expr>(S);
    }
  }
  return nullptr;
}

} // namespace clang::tidy::logtidy
