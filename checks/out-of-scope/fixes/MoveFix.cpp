//===--- MoveFix.cpp - Moves logs to where their values are set -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/fixes/MoveFix.h"
#include "ast/Purity.h"
#include "facts/Untraced.h"
#include "fixes/Keys.h"
#include "fixes/Rewrites.h"
#include "loggers/Conventions.h"
#include "out-of-scope/WrittenCode.h"
#include "out-of-scope/fixes/Independence.h"
#include "vocabulary/Vocabulary.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringSet.h"

namespace clang::tidy::logtidy {

namespace {

/// Follows execution from the end of the branch to the logs.
class Route {
public:
  Route(const LogUnit &U, const LogRun &Run, const Accesses &Uses)
      : U(U), B(*Run.Owner), Run(Run), Uses(Uses),
        Tokens(tokensOf(U, Run.Tokens)) {
    addNames(Tokens);
    // A macro may paste a name together.
    for (const LogSite *Site : Run.Sites)
      for (const Stmt *S : Site ? ArrayRef(B.nodes(Site->First).begin(),
                                           B.nodes(Site->Last).end())
                                : ArrayRef<const Stmt *>())
        if (const auto *Reference = dyn_cast<DeclRefExpr>(S))
          UsedNames.insert(nameOf(Reference->getDecl()));
        else if (const auto *Member = dyn_cast<MemberExpr>(S);
                 Member && Member->isImplicitAccess())
          UsedNames.insert(nameOf(Member->getMemberDecl()));
    UsedNames.erase("");
  }

  /// The block that holds the logs; null if there is an obstacle.
  const CompoundStmt *follow();
  /// Has no edits, and says what the move presumes.
  Fix checkLogs(PrintAnalysis &Printer);
  void checkUnparsedLogs();
  void checkJumps(const CompoundStmt &Home);
  void checkText(const ParseRecord &Parse);

  std::string Obstacle;
  std::string Doubt;

private:
  void block(const Twine &Why) {
    if (Obstacle.empty())
      Obstacle = Why.str();
  }
  void doubt(const Twine &Why) {
    if (Doubt.empty())
      Doubt = Why.str();
  }
  SourceLocation at(SourceLocation Loc) const {
    return U.sources().getExpansionLoc(Loc);
  }
  bool holdsLogs(const Stmt *S) const {
    return at(S->getBeginLoc()) < Run.Tokens.getBegin() &&
           Run.Tokens.getBegin() <= at(S->getEndLoc());
  }
  void addNames(ArrayRef<Token> Written);
  const Stmt *targetOf(const BreakStmt *Break) const;
  const Stmt *passRestOf(const CompoundStmt &Block, const Stmt *From);
  void pass(const Stmt *S);
  void leave(const Stmt *Statement);
  void leave(const Decl *D);
  bool namesAnyOf(const Decl *D) const;

  const LogUnit &U;
  const Body &B;
  const LogRun &Run;
  const Accesses &Uses;
  const std::vector<Token> Tokens;
  /// The names that the logs use.
  llvm::StringSet<> UsedNames;
};

} // namespace

/// Adds the names in \p Written, and in the project's macros that it uses.
void Route::addNames(ArrayRef<Token> Written) {
  for (const auto [Index, T] : llvm::enumerate(Written)) {
    const StringRef Name =
        T.is(tok::identifier) ? T.getIdentifierInfo()->getName() : wordOf(T);
    if ((Index > 0 && Written[Index - 1].isOneOf(tok::period, tok::arrow)) ||
        Name.empty() || !UsedNames.insert(Name).second)
      continue;
    if (const MacroInfo *Macro = macroAt(U, Name, Run.Tokens.getBegin());
        Macro && !isInSystemHeader(Macro->getDefinitionLoc(), U.sources()))
      addNames(llvm::to_vector(
          llvm::make_filter_range(Macro->tokens(), [&](const Token &Part) {
            return !llvm::is_contained(Macro->params(),
                                       Part.getIdentifierInfo());
          })));
  }
}

static bool isLoop(const Stmt *S) {
  return isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(S);
}

const Stmt *Route::targetOf(const BreakStmt *Break) const {
  const Stmt *S = Break;
  while (!isLoop(S) && !isa<SwitchStmt>(S))
    S = B.parent(S);
  return S;
}

bool Route::namesAnyOf(const Decl *D) const {
  if (const auto *Bindings = dyn_cast<DecompositionDecl>(D))
    return llvm::any_of(Bindings->bindings(), [&](const Decl *Binding) {
      return namesAnyOf(Binding);
    });
  return UsedNames.contains(nameOf(D));
}

/// The logs are going to stand within the scope of \p D.
void Route::leave(const Decl *D) {
  if (namesAnyOf(D) && !llvm::is_contained(Run.Variables, D))
    block("'" + nameOf(D) + "' means something else in the branch");
  if (!isa<VarDecl, StaticAssertDecl>(D))
    block("the branch brings other names into scope");
  const auto *Var = dyn_cast<VarDecl>(D);
  const auto IsKeptAlive = [](const Stmt *S) {
    const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(S);
    return Temporary && Temporary->getExtendingDecl() &&
           !endsQuietly(Temporary->getType());
  };
  if (Var && Var->hasLocalStorage() &&
      (!endsQuietly(Var->getType()) || Var->hasAttr<CleanupAttr>() ||
       (Var->hasInit() && llvm::any_of(B.nodes(Var->getInit()), IsKeptAlive))))
    doubt("it would then run before '" + nameOf(Var) + "' is destroyed");
}

void Route::leave(const Stmt *Statement) {
  for (const Stmt *Child : Statement->children()) {
    while (const auto *Case = dyn_cast_or_null<SwitchCase>(Child))
      Child = Case->getSubStmt();
    if (const auto *Declaration = dyn_cast_or_null<DeclStmt>(Child))
      for (const Decl *D : Declaration->decls())
        leave(D);
  }
}

/// The logs are going to run before \p Statement, and not after it.
void Route::pass(const Stmt *Statement) {
  if (const auto *Declaration = dyn_cast<DeclStmt>(Statement))
    for (const Decl *D : Declaration->decls())
      if (!isa<VarDecl>(D) || namesAnyOf(D))
        block("the log may need a declaration that comes after the branch");
  if (Doubt.empty())
    Doubt = whyDependent(U, B, Uses, UsedNames, Statement);
}

/// Returns the statement that is left next, or null on reaching the logs.
const Stmt *Route::passRestOf(const CompoundStmt &Block, const Stmt *From) {
  constexpr unsigned MaxStatements = 500;
  unsigned Passed = 0;
  for (const Stmt *S = B.next(From); S; S = B.next(S)) {
    if (Run.Tokens.getBegin() <= at(S->getBeginLoc()))
      return nullptr;
    if (holdsLogs(S))
      block(isa<LabelStmt, SwitchCase>(S)
                ? "the log follows a label"
                : "the log is in a branch or a loop of its own");
    else if (isa<ReturnStmt, ContinueStmt, GotoStmt>(S))
      block("the branch ends in a jump");
    else if (++Passed > MaxStatements)
      block("the log is too far from the branch");
    if (!Obstacle.empty())
      return nullptr;
    if (const auto *Break = dyn_cast<BreakStmt>(S))
      return targetOf(Break);
    pass(S);
  }
  return holdsLogs(&Block) ? nullptr : &Block;
}

const CompoundStmt *Route::follow() {
  const Stmt *S = Run.To.After;
  if (const auto *Last = dyn_cast<Expr>(S);
      isa<ReturnStmt, ContinueStmt, GotoStmt>(S) ||
      (Last && isa<CXXThrowExpr>(Last->IgnoreImplicit())))
    block("the branch ends in a jump");
  if (Run.Tokens.getBegin() <= at(S->getEndLoc()))
    block("the log comes before its value is set");
  while (Obstacle.empty() && B.parent(S)) {
    const Stmt *Next = B.parent(S);
    if (const auto *Block = dyn_cast<CompoundStmt>(Next)) {
      Next = passRestOf(*Block, S);
      if (!Next)
        return Obstacle.empty() ? Block : nullptr;
      // A `break` leaves every block up to its switch.
      for (const Stmt *Left = Block; Left != Next; Left = B.parent(Left))
        leave(Left);
    }
    if (isLoop(Next))
      block("its value is set in a loop");
    else if (!isa<CompoundStmt, IfStmt, SwitchStmt, SwitchCase, LabelStmt,
                  AttributedStmt, CXXTryStmt>(Next))
      block("its value is set where a log cannot follow");
    else if (holdsLogs(Next))
      block("the log is in another branch");
    else if (isa<CXXTryStmt>(Next))
      doubt("an exception could then skip it");
    leave(Next);
    S = Next;
  }
  block("the log does not follow the branch");
  return nullptr;
}

/// Looks for a way to the logs, with their values, that is not through the end
/// of the branch.
void Route::checkJumps(const CompoundStmt &Home) {
  constexpr size_t MaxNodes = 50'000;
  if (llvm::any_of(B.nodes().take_front(MaxNodes), isSetjmp))
    doubt("a 'longjmp' could then skip it");
  for (const VarDecl *Var : Run.Variables) {
    const Stmt *Declaration = B.declaration(Var);
    if (B.loop(Declaration) != B.loop(&Home))
      return doubt("it then no longer prints the value of an earlier pass");
    // The address of one member leads to the others.
    for (const Access *Use : Uses.of(Var))
      if (const auto *Address = dyn_cast_or_null<UnaryOperator>(
              B.parent(B.parent(Use->Reference)));
          Address && Address->getOpcode() == UO_AddrOf &&
          Var->getType()->isRecordType() &&
          !B.contains(B.parent(Run.To.After), Address))
        doubt("other code may set '" + nameOf(Var) + "' through its address");
    for (const Access *Change : Uses.changes(Var)) {
      const auto *Call = dyn_cast<CallExpr>(Change->At);
      const Body *Callee = Call ? U.bodyOf(Call->getDirectCallee()) : nullptr;
      if (Change->Is == Access::Lend && Callee &&
          llvm::any_of(Callee->nodes(), llvm::IsaPred<IfStmt, SwitchStmt>))
        doubt("the call there may not set '" + nameOf(Var) + "'");
    }
    const ArrayRef<const Stmt *> Later(B.nodes(Declaration).begin(),
                                       B.nodes(&Home).end());
    bool IsSet = Var->hasInit() && !holdsLogs(B.parent(Declaration));
    for (const auto [Index, S] : llvm::enumerate(Later)) {
      if (isa<Expr>(S)) {
        IsSet |= llvm::any_of(Uses.at(S), [&](const Access *Change) {
          return Change->Var == Var;
        });
        continue;
      }
      if (Run.Tokens.getBegin() <= at(S->getBeginLoc()))
        break;
      const auto *Break = dyn_cast<BreakStmt>(S);
      const bool SkipsLanding =
          IsSet && Break && B.contains(targetOf(Break), Run.To.After) &&
          !holdsLogs(targetOf(Break)) && at(S->getBeginLoc()) < Run.To.Before;
      if (isa<LabelStmt>(S) || SkipsLanding || Index > MaxNodes)
        return doubt("a jump may then skip it");
    }
  }
}

Fix Route::checkLogs(PrintAnalysis &Printer) {
  Fix Basis;
  Basis.RestsOnInstantiation = isInstantiation(B);
  if (llvm::is_contained(Run.Sites, nullptr)) {
    checkUnparsedLogs();
    return Basis;
  }
  const Line Logs{&B, ArrayRef(Run.Sites.front(), Run.Sites.back() + 1)};
  Fix Safety = safetyOfSkipping(Printer, Logs);
  const Printing Does = Printer.of(Logs);
  if (!Safety.Obstacle.empty() || Does.MayStop || Does.SetsUp)
    doubt("the other paths then lose its side effects");
  for (const LogInput &Input : Does.Inputs)
    Safety.add(safetyOfOtherPasses(Printer, Input));
  for (const LogSite *Site : Run.Sites) {
    if (Site->Condition && !isPure(U, Site->Condition))
      doubt("the other paths then lose its side effects");
    if (Site->Limited != Limit::None)
      doubt("it would then count other passes");
    if (llvm::any_of(Site->Arguments, [](const LogArgument &Argument) {
          return isa<AbstractConditionalOperator>(stripped(Argument.E)) &&
                 isText(Argument.E->getType());
        }))
      doubt("it chooses a text, which may be meant for the other paths");
  }
  doubt(Safety.Doubt);
  Basis.Presumed = Safety.Presumed;
  Basis.Presumed.IsNoRepeat = true;
  for (UnseenCall &Call : Basis.Presumed.Calls) {
    Call.MayTestLevel = true;
    Call.MayStop = Call.MaySetUp = false;
  }
  return Basis;
}

void Route::checkUnparsedLogs() {
  const StringRef Text = U.text(CharSourceRange::getTokenRange(Run.Tokens));
  const StringRef Head =
      Text.take_until([](char C) { return C == '(' || C == '<'; });
  if (!Text.contains("\\n") && !Text.contains("endl") &&
      (Head.contains("print") || Head.contains("cout") ||
       Head.contains("cerr")))
    doubt("it may print only part of a line");

  // Without an AST, only the plainest arguments are known to have no effects.
  int Depth = 0;
  bool InMessage = false;
  for (const auto [Index, T] : llvm::enumerate(Tokens)) {
    const StringRef Previous = Index > 0 ? wordOf(Tokens[Index - 1]) : "";
    const bool Calls = T.is(tok::l_paren) && (InMessage || Depth > 0) &&
                       !Previous.empty() && Previous != "c_str" &&
                       Previous != "sizeof" &&
                       !names().Accessor.contains(Previous);
    if (Calls ||
        T.isOneOf(tok::plusplus, tok::minusminus, tok::equal, tok::plusequal,
                  tok::minusequal) ||
        (!InMessage && levelInName(Words(wordOf(T))) == Level::Fatal))
      doubt("the other paths then lose its side effects");
    Depth += T.is(tok::l_paren) - T.is(tok::r_paren);
    InMessage =
        T.isNot(tok::semi) && (InMessage || tok::isStringLiteral(T.getKind()));
  }
}

/// Looks for what the AST does not show: other builds, and code in error.
void Route::checkText(const ParseRecord &Parse) {
  const SourceLocation From = at(Run.To.After->getBeginLoc());
  const SourceLocation Landed =
      Run.To.Unbraced
          ? U.sources().getExpansionRange(Run.To.After->getEndLoc()).getEnd()
          : Run.To.Before;
  const std::vector<Token> Between =
      tokensOf(U, {From, Run.Tokens.getEnd()}, /*WithDirectives=*/true);
  if (Between.empty() || Landed.isMacroID())
    return block("the branch comes from a macro");
  if (const OptionalFileEntryRef File =
          U.sources().getFileEntryRefForID(U.sources().getFileID(From));
      File && !U.sources().isWrittenInMainFile(From) &&
      !U.preprocessor().getHeaderSearchInfo().isFileMultipleIncludeGuarded(
          *File))
    doubt("this file has no include guard, and may mean something else each "
          "time");
  for (const VarDecl *Var : Run.Variables) {
    if (U.compilerChoices().touch({Var->getLocation(), Run.Tokens.getEnd()}))
      doubt("another compiler gets other code on the way to the log");
    if (llvm::any_of(tokensOf(U, {at(Var->getLocation()), From},
                              /*WithDirectives=*/true),
                     [](const Token &T) { return wordOf(T) == "endif"; }))
      doubt("another build may set '" + nameOf(Var) + "' elsewhere");
  }
  // A macro that drops the values may still count, jump or print the format.
  const auto Acts = [&](const Stmt *S) {
    return Run.Tokens.fullyContains(at(S->getBeginLoc())) &&
           (isa<GotoStmt, ReturnStmt>(S) || !isInert(U, S));
  };
  const auto IsInError = [&](const Token &T) {
    return Parse.facts().Errors.count(T.getLocation()) != 0;
  };
  if (llvm::is_contained(Run.Sites, nullptr) &&
      llvm::none_of(Tokens, IsInError) && llvm::any_of(B.nodes(), Acts))
    doubt("the other paths then lose what this build does in its place");
  // The other arms of the same `if` or `switch` do not run in between.
  const Stmt *Choice = B.parent(Run.To.After);
  while (!isa<IfStmt, SwitchStmt>(Choice) && !holdsLogs(B.parent(Choice)))
    Choice = B.parent(Choice);
  const SourceLocation Resumes =
      U.sources().getExpansionRange(Choice->getEndLoc()).getEnd();
  for (const auto [T, Next] : llvm::zip(Between, llvm::drop_begin(Between))) {
    if (T.is(tok::hash) && wordOf(Next) != "pragma")
      return block(
          "a preprocessor directive lies between the branch and the log");
    const SourceLocation Loc = T.getLocation();
    const bool Runs = Resumes < Loc && Loc < Run.Tokens.getBegin();
    if (Resumes < Loc && (T.is(tok::hash) || (Runs && !wordOf(T).empty() &&
                                              holdsPragma(U, wordOf(T), Loc))))
      return block("a pragma may apply to the log");
    if (Runs && (Parse.facts().Errors.count(Loc) ||
                 (!wordOf(T).empty() && Next.is(tok::l_paren) &&
                  U.context().Idents.get(wordOf(T)).hadMacroDefinition())))
      doubt("it would then run before code that may print");
  }
}

Move planMove(PrintAnalysis &Printer, const LogRun &Run, const Accesses &Uses,
              const ParseRecord &Parse) {
  const LogUnit &U = Printer.unit();
  Fix Basis;
  Route Way(U, Run, Uses);
  const CompoundStmt *Home = Way.follow();
  if (Home) {
    Way.checkText(Parse);
    Way.checkJumps(*Home);
    Basis = Way.checkLogs(Printer);
  }
  if (!Way.Obstacle.empty())
    return {Fix::blocked(Way.Obstacle), {}};
  Fix Edits = moveText(U, Run.Tokens, Home->getLBracLoc(), Run.To);
  if (Way.Doubt.empty())
    Edits.add(Basis);
  std::string Doubt = Edits ? Way.Doubt : "";
  return {std::move(Edits), std::move(Doubt)};
}

} // namespace clang::tidy::logtidy
