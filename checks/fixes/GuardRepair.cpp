//===--- GuardRepair.cpp - Mending a broken once-guard --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fixes/GuardRepair.h"
#include "fixes/Rewrites.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

/// The statements that the guard of \p M controls: a lambda's body, a branch,
/// or the rest of the block after an early exit.
static ArrayRef<const Stmt *> guardedNodes(const Message &M) {
  const Body &B = *M.Within;
  const OnceGuard &Guard = *M.Limit.Once;
  if (Guard.Within != &B)
    return B.nodes();
  for (const Scope *Within = B.scope(M.Sites.front().Sink); Within;
       Within = Within->Parent) {
    if (Within->Owner != Guard.Owner)
      continue;
    const ArrayRef<const Stmt *> Region = B.nodes(Within->Region);
    return Within->Is == Scope::AfterExit
               ? ArrayRef(B.nodes(Guard.Owner).end(), Region.end())
               : Region;
  }
  return B.nodes(Guard.Owner);
}

bool guardsOnlyLogs(const Unit &U, const Message &M) {
  constexpr size_t MaxNodes = 1024;
  const Body &B = *M.Within;
  const ValueDecl *State = M.Limit.Once->State.Variable;
  const ArrayRef<LogSite> Sites = U.sites(B);
  const ArrayRef<const Stmt *> Nodes = guardedNodes(M);
  return Nodes.size() <= MaxNodes && llvm::all_of(Nodes, [&](const Stmt *S) {
           const auto *Later =
               llvm::partition_point(Sites, [&](const LogSite &Site) {
                 return !B.precedes(S, Site.First);
               });
           if (Later != Sites.begin() &&
               (B.precedes(S, std::prev(Later)->Last) ||
                B.contains(std::prev(Later)->Last, S)))
             return true;
           if (const auto *Store = dyn_cast<BinaryOperator>(S);
               Store && Store->isAssignmentOp())
             return placeOf(Store->getLHS()).Leaf == State;
           const auto *Call = dyn_cast<CallExpr>(S);
           return !Call || !B.isDiscarded(Call) ||
                  (State && objectOf(*Call) &&
                   placeOf(objectOf(*Call)).Leaf == State) ||
                  nameOf(Call->getDirectCallee()) == "fflush";
         });
}

static SmallVector<Line> firstLines(const MessageInstances &Instances) {
  return llvm::to_vector(llvm::map_range(Instances, [](const Message *M) {
    return Line{M->Within, M->Sites, M->Lines.front().IsOpen};
  }));
}

/// The name of a once macro without that part: `LOG` for `LOG_FIRST_N`.
static std::string unlimitedHead(const Unit &U, const LogSite &Site) {
  StringRef Name = Site.Name;
  const bool CountsLines = Name.consume_back("_FIRST_N");
  if ((!CountsLines && !Name.consume_back("_ONCE")) ||
      !macroAt(U, Name, Site.Loc) || Site.Condition)
    return {};
  if (!CountsLines)
    return Name.str();
  const bool TakesLevel =
      isa<CXXOperatorCallExpr>(Site.Sink) &&
      macroArguments(Site.Macro, U.sources(), U.language()).size() == 2;
  return TakesLevel ? expandRewrite(U, Site, (Name + "($0)").str()).value_or("")
                    : "";
}

/// The text of \p S with its semicolon, if it is written out in the file.
static CharSourceRange statementRange(const Unit &U, const Stmt *S) {
  if (S->getBeginLoc().isMacroID() || S->getEndLoc().isMacroID())
    return {};
  SourceLocation End =
      Lexer::getLocForEndOfToken(S->getEndLoc(), 0, U.sources(), U.language());
  if (const std::optional<Token> Next =
          Lexer::findNextToken(S->getEndLoc(), U.sources(), U.language());
      Next && Next->is(tok::semi) && isa<Expr>(S))
    End = Next->getEndLoc();
  return CharSourceRange::getCharRange(S->getBeginLoc(), End);
}

/// The text of a home-made guard that does nothing else, with its flag's
/// declaration. Invalid if removing it could lose anything.
static CharSourceRange removableGuard(const Unit &U, const Message &M) {
  const OnceGuard &Guard = *M.Limit.Once;
  const Body &Outer = *Guard.Within;
  const auto *If = dyn_cast<IfStmt>(Guard.Owner);
  const auto *Declared = dyn_cast<DeclStmt>(Guard.Owner);
  const auto *State = dyn_cast_or_null<VarDecl>(
      Declared && Declared->isSingleDecl() ? Declared->getSingleDecl()
                                           : Guard.State.Variable);
  const Stmt *Declaration = State ? Outer.declaration(State) : nullptr;
  if (!Declaration || !cast<DeclStmt>(Declaration)->isSingleDecl() ||
      !isa_and_nonnull<CompoundStmt>(Outer.parent(Declaration)))
    return {};
  if (Declaration != Guard.Owner &&
      !(Outer.next(Declaration) &&
        Outer.nodes(Outer.next(Declaration)).size() <=
            Outer.nodes(Guard.Owner).size() + 1 &&
        Outer.contains(Outer.next(Declaration), Guard.Owner)))
    return {};
  // The flag must be all that is tested, and the log all that is guarded.
  if (If && (If->getElse() || If->getInit() ||
             !Outer.contains(If, M.Sites.front().First) ||
             llvm::any_of(Outer.nodes(If->getCond()), [](const Stmt *S) {
               return isa<BinaryOperator>(S) &&
                      cast<BinaryOperator>(S)->isLogicalOp();
             })))
    return {};
  const Scope *Within = M.Within->scope(M.Sites.front().First);
  if (Within ? Within->Owner != Guard.Owner : M.Within == &Outer)
    return {};
  const auto IsInGuard = [&](const Stmt *S) {
    return M.Within != &Outer || Outer.contains(Guard.Owner, S);
  };
  if (llvm::count_if(U.sites(*M.Within), [&](const LogSite &Site) {
        return IsInGuard(Site.First);
      }) != static_cast<ptrdiff_t>(M.Sites.size()))
    return {};
  const bool UsesOwnNames = llvm::any_of(guardedNodes(M), [&](const Stmt *S) {
    const bool InLambda = M.Within != &Outer;
    const auto *Var = isa<DeclRefExpr>(S)
                          ? dyn_cast<VarDecl>(referencedDecl(cast<Expr>(S)))
                          : nullptr;
    if (isa<DeclStmt, UnaryOperator>(S) && M.Within->isStatement(S) &&
        !S->getBeginLoc().isMacroID())
      return true;
    return InLambda
               ? isa<PredefinedExpr>(S) ||
                     (Var && (Var->isInitCapture() ||
                              (isa<ParmVarDecl>(Var) &&
                               Var->getDeclContext() == M.Within->function())))
               : isa<ReturnStmt, BreakStmt, ContinueStmt, GotoStmt,
                     CXXThrowExpr>(S) &&
                     !S->getBeginLoc().isMacroID();
  });
  const bool IsUsedElsewhere =
      llvm::any_of(Outer.nodes(Outer.parent(Declaration)), [&](const Stmt *S) {
        return isa<DeclRefExpr>(S) && referencedDecl(cast<Expr>(S)) == State &&
               !Outer.contains(Guard.Owner, S);
      });
  const CharSourceRange First = statementRange(U, Declaration);
  const CharSourceRange Last = statementRange(U, Guard.Owner);
  if (UsesOwnNames || IsUsedElsewhere || First.isInvalid() || Last.isInvalid())
    return {};
  return CharSourceRange::getCharRange(First.getBegin(), Last.getEnd());
}

/// Whether \p Text, which holds no literal, has a comment or a directive.
static bool hasRemark(StringRef Text) {
  return Text.contains("//") || Text.contains("/*") || Text.contains('#');
}

Fix keyGuard(const Unit &U, const MessageInstances &Instances,
             GuardWriter &Guards) {
  const Message &M = *Instances.front();
  const SmallVector<Line> Lines = firstLines(Instances);
  if (const std::string Obstacle = obstacleToGuard(U, Lines.front());
      !Obstacle.empty())
    return Fix::blocked(Obstacle);
  const Keys Needed = keysOf(U, Lines);
  if (!Needed.Obstacle.empty() || Needed.Expressions.empty())
    return Fix::blocked(Needed.Obstacle.empty()
                            ? "the line has nothing to key on"
                            : Needed.Obstacle);
  const std::string Opening =
      "LOGTIDY_ONCE_PER((" + llvm::join(Needed.Expressions, ", ") + "), ";
  const LogSite &First = M.Sites.front();
  const Stmt *Owner = M.Limit.Once->Owner;
  const SourceManager &SM = U.sources();

  if (M.Within->contains(First.First, Owner)) {
    const std::string Head = M.Sites.size() == 1 ? unlimitedHead(U, First) : "";
    if (Head.empty() || First.Severity <= Level::Debug)
      return Fix::blocked("'" + First.Name +
                          "' has no known form without its guard");
    FixItHint Rename = replaceHead(U, First, Head);
    Rename.CodeToInsert.insert(0, Opening);
    return Guards.withRuntime(
        {{Rename, FixItHint::CreateInsertion(First.Range.getEnd(), ")")},
         {},
         {}},
        Lines.front());
  }
  if (const auto Macros = macrosAround(Owner->getBeginLoc(), SM, U.language());
      !Macros.empty() && Macros.front().Name == "LOGTIDY_ONCE") {
    const SourceLocation Name = SM.getFileLoc(Macros.front().Range.getBegin());
    const std::optional<Token> Parenthesis =
        Lexer::findNextToken(Name, SM, U.language());
    if (Parenthesis &&
        U.text(macroArguments(Macros.front(), SM, U.language()).front())
                .data() == U.text(First.Range).data())
      return {{FixItHint::CreateReplacement(
                  CharSourceRange::getCharRange(Name, Parenthesis->getEndLoc()),
                  Opening)},
              {},
              {}};
  }

  const CharSourceRange Whole = removableGuard(U, M);
  const auto Before =
      CharSourceRange::getCharRange(Whole.getBegin(), First.Range.getBegin());
  const auto After = CharSourceRange::getCharRange(
      M.Sites.back().Range.getEnd(), Whole.getEnd());
  if (Whole.isInvalid() || First.Condition || First.Severity <= Level::Debug ||
      hasRemark(U.text(Before)) || hasRemark(U.text(After)))
    return Fix::blocked("the guard holds more than this log; key it with "
                        "'LOGTIDY_ONCE_PER' by hand");
  // An unbraced branch ends before its semicolon, which then stays.
  const bool KeepsSemicolon =
      isa<IfStmt>(Owner) && !isa<CompoundStmt>(cast<IfStmt>(Owner)->getThen());
  return Guards.withRuntime(
      {{FixItHint::CreateReplacement(Before, Opening),
        FixItHint::CreateReplacement(After, KeepsSemicolon ? ")" : ");")},
       {},
       {}},
      Lines.front());
}

Fix makeFlagStatic(const Unit &U, const MessageInstances &Instances) {
  const Message &M = *Instances.front();
  const auto &State = *cast<VarDecl>(M.Limit.Once->State.Variable);
  const auto &Declaration =
      *cast<DeclStmt>(M.Limit.Once->Within->declaration(&State));
  if (Declaration.getBeginLoc().isMacroID())
    return Fix::blocked(
        "the flag is in the body of a macro; make it 'static' there");
  if (!Declaration.isSingleDecl() ||
      !isa<CompoundStmt>(M.Limit.Once->Within->parent(&Declaration)) ||
      State.hasAttrs() || State.getStorageClass() != SC_None)
    return Fix::blocked("the flag needs a declaration of its own");
  if (!M.Limit.Once->State.IsOneShot || isDeviceCode(M.Within->function()))
    return Fix::blocked(
        "once it is static, the guard needs to be safe between threads");
  const SmallVector<Line> Lines = firstLines(Instances);
  const Keys Needed = keysOf(U, Lines);
  for (const std::string &Obstacle :
       {obstacleToGuard(U, Lines.front()), Needed.Obstacle})
    if (!Obstacle.empty())
      return Fix::blocked(Obstacle);
  if (!Needed.Expressions.empty() || !guardsOnlyLogs(U, M))
    return Fix::blocked(
        "a static flag would hold back more than repeats of one line");
  return {{FixItHint::CreateInsertion(Declaration.getBeginLoc(), "static ")},
          {},
          {}};
}

} // namespace clang::tidy::logtidy
