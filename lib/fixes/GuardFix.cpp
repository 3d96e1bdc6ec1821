//===--- GuardFix.cpp - Putting a guard around a log ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fixes/GuardFix.h"
#include "ast/Purity.h"
#include "fixes/Rewrites.h"
#include "loggers/Conventions.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

static CharSourceRange rangeOf(const Line &L) {
  return CharSourceRange::getCharRange(L.Sites.front().Range.getBegin(),
                                       L.Sites.back().Range.getEnd());
}

/// Whether \p L is an operand whose type matters, as in `Ok || puts("...")`.
static bool isTypedOperand(const Line &L) {
  const Body &B = *L.Within;
  const auto *E = dyn_cast<Expr>(L.Sites.front().First);
  if (!E || E->getType()->isVoidType() || B.isStatement(E))
    return false;
  const Stmt *Parent = B.writtenParent(E);
  const auto *Comma = dyn_cast<BinaryOperator>(Parent);
  if (Comma && Comma->isCommaOp())
    return !B.contains(Comma->getLHS(), E) && !B.isStatement(Comma);
  return !isa<ExplicitCastExpr>(Parent) && !B.isStatement(B.parent(E));
}

/// Clang marks every lambda that could be `constexpr` as being so.
static bool isConstexprCode(const LogUnit &U, const Body &B) {
  if (!B.function())
    return cast<VarDecl>(B.owner()).isConstexpr();
  if (!B.lambda())
    return B.function()->isConstexpr();
  const StringRef Head = U.text(CharSourceRange::getCharRange(
      B.lambda()->getBeginLoc(), B.lambda()->getBody()->getBeginLoc()));
  return Head.contains("constexpr") || Head.contains("consteval") ||
         isConstexprCode(U, *B.enclosing());
}

std::string obstacleToGuard(const LogUnit &U, const Line &L) {
  const FunctionDecl &Function = *L.Within->function();
  if (llvm::any_of(L.Sites,
                   [](const LogSite &Site) { return Site.Range.isInvalid(); }))
    return "the log is in the body of a macro";
  if (isConstexprCode(U, *L.Within))
    return "a 'constexpr' function cannot hold a guard's state";
  if (!U.language().CPlusPlus && Function.isInlined() &&
      Function.isExternallyVisible())
    return "a C 'inline' function cannot hold a guard's state";
  if (L.Sites.front().MayWriteData)
    return ("'" + L.Sites.front().Name +
            "' is out of sight, and may write data; if it logs, list it in "
            "'logtidy.Loggers'")
        .str();
  if (L.IsOpen)
    return "another statement prints part of the same line";
  if (isTypedOperand(L))
    return "the expression around the log needs its value";

  const std::string Text = U.text(rangeOf(L)).str();
  if (Text.empty())
    return "the statements are not in one file";
  Lexer Raw(SourceLocation(), U.language(), Text.data(), Text.data(),
            Text.data() + Text.size());
  for (Token Next; !Raw.LexFromRawLexer(Next);) {
    if (Next.is(tok::hash))
      return "there is a preprocessor directive inside the call";
    if (Next.is(tok::ellipsis))
      return "it prints a parameter pack";
  }
  return {};
}

/// Whether the block that holds \p S lets a further statement stand beside it.
static bool standsInBlock(const Body &B, const Stmt *S) {
  const Stmt *Parent = B.writtenParent(S);
  return isa<CompoundStmt>(Parent) && !Parent->getBeginLoc().isMacroID();
}

/// What is true while the level of \p Site is on: "" if its library has no such
/// test, and absent if that cannot be written here.
static std::optional<std::string> levelTestOf(const LogUnit &U,
                                              const LogSite &Site) {
  if (!Site.Form || Site.Form->LevelTest.empty())
    return "";
  if (Site.Receiver && !isPure(U, loggerOf(Site)) &&
      !isa<CallExpr>(loggerOf(Site)))
    return std::nullopt;
  for (const StringRef Pattern :
       {StringRef(Site.Form->LevelTest), StringRef(Site.Form->OlderLevelTest)})
    if (std::optional<std::string> Test = expandRewrite(U, Site, Pattern);
        !Test || knowsAllNames(U, *Test))
      return Test;
  return "";
}

/// Whether \p Site prints `__func__` or its kin.
static bool namesFunction(const LogSite &Site) {
  return llvm::any_of(Site.Arguments, [](const LogArgument &Argument) {
    return isa<PredefinedExpr>(stripped(Argument.E));
  });
}

/// The token after \p Loc, past any comments.
static std::optional<Token> tokenAfter(const LogUnit &U, SourceLocation Loc) {
  Token Next;
  while (!Lexer::getRawToken(Loc, Next, U.sources(), U.language(),
                             /*IgnoreWhiteSpace=*/true)) {
    if (Next.isNot(tok::comment))
      return Next;
    Loc = Next.getEndLoc();
  }
  return std::nullopt;
}

std::string GuardWriter::Wrapping::hoistCondition(const LogUnit &U,
                                                  const LogSite &Site) {
  if (!Site.Condition)
    return {};
  const std::optional<std::string> Unconditional =
      Site.Form ? expandRewrite(U, Site, Site.Form->Unconditional)
                : std::nullopt;
  Precondition = U.text(Site.Condition);
  if (!Unconditional || Unconditional->empty() || Precondition.empty() ||
      (Site.Severity <= Level::Debug && !isPure(U, Site.Condition)))
    return ("'" + Site.Name +
            "' has a condition that must not spend the guard, and no known "
            "form without it")
        .str();
  if (Head.empty())
    Head = *Unconditional;
  return {};
}

std::string GuardWriter::Wrapping::hoistLevelTest(const LogUnit &U,
                                                  const LogSite &Site) {
  if (Site.Severity > Level::Debug)
    return {};
  const std::optional<std::string> Test = levelTestOf(U, Site);
  if (!Test)
    return "the logger's level cannot be tested here";
  if (!Test->empty())
    Precondition =
        Precondition.empty() ? *Test : "(" + Precondition + ") && " + *Test;
  return {};
}

void GuardWriter::Wrapping::layOutAsStatement(bool StandsInBlock) {
  if (!Precondition.empty()) {
    Before.insert(0, "if (" + Precondition + ") " + (NeedsBlock ? "{ " : ""));
    AfterStatement += NeedsBlock ? " }" : "";
  }
  // Braces keep a later `else` with its own `if`.
  if (Precondition.empty() ? NeedsBlock : !StandsInBlock) {
    Before.insert(0, "{ ");
    AfterStatement += " }";
  }
}

void GuardWriter::Wrapping::layOutAsOperand() {
  if (Precondition.empty())
    return;
  Before.insert(0, "((" + Precondition + ") ? ");
  After += " : (void)0)";
}

Fix GuardWriter::Wrapping::edits(const LogUnit &U, const Line &L,
                                 SourceLocation StatementEnd) const {
  const CharSourceRange Range = rangeOf(L);
  Fix Result;
  const auto Insert = [&](SourceLocation Loc, const std::string &Text) {
    if (!Text.empty())
      Result.Edits.push_back(FixItHint::CreateInsertion(Loc, Text));
  };
  // Two edits at one place would conflict, so each such pair is joined.
  std::string Opening = Before;
  if (!Head.empty()) {
    FixItHint Rename = replaceHead(U, L.Sites.front(), Head);
    if (Rename.RemoveRange.getBegin() == Range.getBegin())
      Rename.CodeToInsert.insert(0, std::exchange(Opening, {}));
    Result.Edits.push_back(std::move(Rename));
  }
  Insert(Range.getBegin(), Opening);
  if (StatementEnd == Range.getEnd()) {
    Insert(Range.getEnd(), After + AfterStatement);
  } else {
    Insert(Range.getEnd(), After);
    Insert(StatementEnd, AfterStatement);
  }
  return Result;
}

Fix GuardWriter::wrap(const Line &L, Wrapping Guard, bool TestsLevel) const {
  const LogSite &First = L.Sites.front();
  std::string Obstacle = Guard.hoistCondition(U, First);
  if (Obstacle.empty() && TestsLevel)
    Obstacle = Guard.hoistLevelTest(U, First);
  if (!Obstacle.empty())
    return Fix::blocked(Obstacle);

  const SourceLocation End = rangeOf(L).getEnd();
  const std::optional<Token> Next = tokenAfter(U, End);
  if (!Next)
    return Fix::blocked("the end of the statement cannot be read");
  if (!L.Within->isStatement(First.First) ||
      Next->isOneOf(tok::r_paren, tok::comma)) {
    if (!Guard.IsExpression)
      return Fix::blocked("the log is an operand, where only the guards of <" +
                          RuntimeHeader +
                          "> fit; add its folder to the include path");
    Guard.layOutAsOperand();
    return Guard.edits(U, L, End);
  }
  Guard.layOutAsStatement(standsInBlock(*L.Within, First.First));
  if (Next->is(tok::semi))
    return Guard.edits(U, L, Next->getEndLoc());
  // Some macros bring their own semicolon.
  Guard.After += ';';
  return Guard.edits(U, L, End);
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
  return Edits;
}

Fix GuardWriter::withRuntime(Fix Edits, const Line &Where) {
  if (!U.language().CPlusPlus11 && !U.language().C99)
    return Fix::blocked("the guards of <" + RuntimeHeader +
                        "> need C99 or C++11");
  if (!HasRuntime)
    return Fix::blocked("it needs <" + RuntimeHeader +
                        ">; copy that header into the project with 'logtidy "
                        "init', and add its folder to the include path");
  return withHeader(std::move(Edits), RuntimeHeader, Where);
}

std::optional<GuardWriter::Wrapping>
GuardWriter::projectTwin(const LogSite &Site,
                         llvm::function_ref<bool()> IsShared) const {
  const std::string Name = (Site.Name + "_ONCE").str();
  // A library's own once form comes after the runtime's.
  if (Site.Form && expandRewrite(U, Site, Site.Form->Once) == Name)
    return std::nullopt;
  const MacroInfo *Own =
      Site.Macro && !Site.Condition ? macroAt(U, Site.Name, Site.Loc) : nullptr;
  const MacroInfo *Twin = Own ? macroAt(U, Name, Site.Loc) : nullptr;
  if (!Twin || Twin->tokens_empty() ||
      Twin->isFunctionLike() != Own->isFunctionLike() ||
      discardsArguments(*Twin))
    return std::nullopt;
  if (Twin->isVariadic()
          ? Twin->getNumParams() > Own->getNumParams()
          : Own->isVariadic() || Twin->getNumParams() != Own->getNumParams())
    return std::nullopt;

  const auto Has = [&](tok::TokenKind Kind) {
    return llvm::any_of(Twin->tokens(),
                        [&](const Token &T) { return T.is(Kind); });
  };
  const auto Mentions = [&](llvm::function_ref<bool(StringRef)> Matches) {
    return llvm::any_of(Twin->tokens(), [&](const Token &T) {
      return T.is(tok::identifier) && Matches(T.getIdentifierInfo()->getName());
    });
  };
  // It must visibly keep state, or hand over to a macro that does.
  const bool Delegates = Mentions([&](StringRef Word) {
    return limitInName(Word) == Limit::Once && macroAt(U, Word, Site.Loc);
  });
  const bool UsesLambda = Has(tok::l_square) && Has(tok::l_brace);
  const bool IsPlainFlag =
      !Delegates && !UsesLambda && !Mentions([](StringRef Word) {
        return Word.contains("atomic") || Word.contains("once_flag");
      });
  if ((!Has(tok::kw_static) && !Delegates) ||
      (UsesLambda && namesFunction(Site)) || (IsPlainFlag && IsShared()))
    return std::nullopt;
  Wrapping Rename;
  Rename.Head = Name;
  Rename.NeedsBlock = Twin->tokens().front().isNot(tok::kw_do) ||
                      Twin->tokens().back().isNot(tok::r_paren);
  return Rename;
}

static bool hasTrait(const CallForm &Form, OnceTrait Trait) {
  return llvm::is_contained(Form.OnceTraits, Trait);
}

std::optional<GuardWriter::Wrapping>
GuardWriter::libraryOnce(const Line &L,
                         llvm::function_ref<bool()> IsShared) const {
  const LogSite &Site = L.Sites.front();
  if (!Site.Form || L.Sites.size() > 1)
    return std::nullopt;
  const CallForm &Form = *Site.Form;
  Wrapping Guard;
  Guard.Head = expandRewrite(U, Site, Form.Once).value_or("");
  if (Guard.Head.empty() ||
      (Site.Macro &&
       !macroAt(U, StringRef(Guard.Head).split('(').first, Site.Loc)))
    return std::nullopt;
  const StringRef Hidden = Form.OnceDeclares;
  if ((!Hidden.empty() &&
       (U.text(Site.Range).contains(Hidden) || macroAt(U, Hidden, Site.Loc))) ||
      (hasTrait(Form, OnceTrait::Lambda) && namesFunction(Site)) ||
      (hasTrait(Form, OnceTrait::Racy) && IsShared()))
    return std::nullopt;

  // glog names its counters after the line.
  const StringRef Before = U.sources()
                               .getBufferData(U.sources().getFileID(Site.Loc))
                               .take_front(U.sources().getFileOffset(Site.Loc));
  Guard.NeedsBlock = !hasTrait(Form, OnceTrait::Statement) &&
                     (Site.Condition || !standsInBlock(*L.Within, Site.First) ||
                      !Before.rtrim(" \t").ends_with("\n"));
  return Guard;
}

/// A flag from the standard library.
Fix GuardWriter::standardGuard(const Line &L) {
  const LogSite &First = L.Sites.front();
  if (!U.language().CPlusPlus11 && !U.language().C11)
    return Fix::blocked(
        "a guard that is safe between threads needs C11 or C++11, or <" +
        RuntimeHeader + ">");

  // The flag has a block of its own, so only the log's text could mean another.
  std::string Flag = "logged_once";
  while (U.text(rangeOf(L)).contains(Flag) || macroAt(U, Flag, First.Loc))
    Flag += "_";
  const bool IsC = !U.language().CPlusPlus;
  Wrapping Guard;
  Guard.NeedsBlock = true;
  Guard.Before =
      IsC ? "static atomic_flag " + Flag +
                " = ATOMIC_FLAG_INIT; if (!atomic_flag_test_and_set(&" + Flag +
                ")) { "
          : "static std::atomic<bool> " + Flag + "{false}; if (!" + Flag +
                ".exchange(true)) { ";
  Guard.AfterStatement = " }";
  return withHeader(wrap(L, std::move(Guard), /*TestsLevel=*/true),
                    IsC ? "stdatomic.h" : "atomic", L);
}

static std::string firstObstacle(const LogUnit &U, ArrayRef<Line> Instances) {
  for (const Line &Instance : Instances)
    if (std::string Obstacle = obstacleToGuard(U, Instance); !Obstacle.empty())
      return Obstacle;
  return {};
}

Fix GuardWriter::logOnce(ArrayRef<Line> Instances,
                         llvm::function_ref<bool()> IsShared) {
  const Line &L = Instances.front();
  const LogSite &First = L.Sites.front();
  if (const std::string Obstacle = firstObstacle(U, Instances);
      !Obstacle.empty())
    return Fix::blocked(Obstacle);
  // Such a form evaluates its arguments on every pass, and keys on them itself.
  if (First.Form && First.Form->OnceIsKeyed && L.Sites.size() == 1)
    if (const std::optional<std::string> Head =
            expandRewrite(U, First, First.Form->Once);
        Head && !Head->empty())
      return wrap(L, {"", "", *Head, /*IsExpression=*/true},
                  /*TestsLevel=*/false);

  const Keys Needed = keysOf(U, Instances);
  if (!Needed.Obstacle.empty())
    return Fix::blocked(Needed.Obstacle);
  const bool OnDevice = isDeviceCode(L.Within->function());
  if (!Needed.Expressions.empty())
    return withRuntime(wrap(L,
                            {"LOGTIDY_ONCE_PER((" +
                                 llvm::join(Needed.Expressions, ", ") + "), ",
                             ")", "", /*IsExpression=*/true},
                            /*TestsLevel=*/true),
                       L);
  if (const std::optional<Wrapping> Twin = OnDevice || L.Sites.size() > 1
                                               ? std::nullopt
                                               : projectTwin(First, IsShared))
    if (Fix Renamed = wrap(L, *Twin, /*TestsLevel=*/false))
      return Renamed;
  if (HasRuntime || OnDevice)
    return withRuntime(wrap(L,
                            {"LOGTIDY_ONCE(", ")", "", /*IsExpression=*/true},
                            /*TestsLevel=*/true),
                       L);
  if (const std::optional<Wrapping> Native = libraryOnce(L, IsShared))
    return wrap(L, *Native, !hasTrait(*First.Form, OnceTrait::TestsLevel));
  return standardGuard(L);
}

Fix GuardWriter::limitRate(ArrayRef<Line> Instances) {
  if (const std::string Obstacle = firstObstacle(U, Instances);
      !Obstacle.empty())
    return Fix::blocked(Obstacle);
  for (const Line &Instance : Instances)
    for (const LogSite &Site : Instance.Sites)
      if (Site.HasOtherEffects ||
          llvm::any_of(Site.Arguments, [&](const LogArgument &Argument) {
            return Argument.Use == LogArgument::Effect ||
                   !isPure(U, Argument.E);
          }))
        return Fix::blocked(
            "the log may have a side effect, which a guard would skip");
  return withRuntime(
      wrap(Instances.front(),
           {"LOGTIDY_EVERY_MS(1000, ", ")", "", /*IsExpression=*/true},
           /*TestsLevel=*/true),
      Instances.front());
}

} // namespace clang::tidy::logtidy
