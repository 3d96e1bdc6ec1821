//===--- Position.cpp - Where a guard can stand ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fixes/Position.h"
#include "fixes/Rewrites.h"
#include "clang/Lex/Lexer.h"
#include "clang/Lex/MacroInfo.h"

namespace clang::tidy::logtidy {

/// Whether \p L is an operand whose type matters, as in `Ok || puts("...")`.
static bool isTypedOperand(const Line &L) {
  const Body &B = *L.Within;
  const auto *E = dyn_cast<Expr>(L.Sites.front().First);
  if (!E || E->getType()->isVoidType())
    return false;
  const Stmt *Parent = B.writtenParent(E);
  // The last statement of `({ ... })` is its value.
  const Stmt *Block = B.writtenParent(L.Sites.back().Last);
  if (const auto *Whole = dyn_cast_or_null<StmtExpr>(B.parent(Block));
      Whole &&
      B.contains(Whole->getSubStmt()->body_back(), L.Sites.back().Last))
    return true;
  if (B.isStatement(E))
    return false;
  const auto *Comma = dyn_cast<BinaryOperator>(Parent);
  if (Comma && Comma->isCommaOp())
    return !B.contains(Comma->getLHS(), E) && !B.isStatement(Comma);
  if (const auto *User = dyn_cast<Expr>(Parent))
    return !isa<ExplicitCastExpr>(User) || !User->getType()->isVoidType();
  return !B.isStatement(B.parent(E));
}

/// Clang marks every lambda that could be `constexpr` as being so.
static bool isConstexprCode(const LogUnit &U, const Body &B) {
  if (!B.function())
    return isa<VarDecl>(B.owner()) && cast<VarDecl>(B.owner()).isConstexpr();
  if (!B.lambda())
    return B.function()->isConstexpr();
  if (const auto *Holder =
          dyn_cast_or_null<DeclStmt>(B.enclosing()->writtenParent(B.lambda()));
      Holder && isa<VarDecl>(*Holder->decl_begin()) &&
      cast<VarDecl>(*Holder->decl_begin())->isConstexpr())
    return true;
  if (llvm::any_of(B.enclosing()->nodes(), [&](const Stmt *S) {
        const auto *Call = dyn_cast<CXXOperatorCallExpr>(S);
        return Call && Call->getDirectCallee() == B.function() &&
               !Call->isValueDependent() &&
               Call->isCXX11ConstantExpr(U.context());
      }))
    return true;
  const StringRef Head = U.text(CharSourceRange::getCharRange(
      B.lambda()->getBeginLoc(), B.lambda()->getBody()->getBeginLoc()));
  return Head.contains("constexpr") || Head.contains("consteval") ||
         isConstexprCode(U, *B.enclosing());
}

/// Whether \p S, in a template, has a fold such as `(LOG(Names), ...)` around
/// \p Loc. An instantiation keeps no trace of that.
static bool expandsPackAround(const Stmt *S, SourceLocation Loc,
                              const SourceManager &SM) {
  if (!S || S->getSourceRange().isInvalid() ||
      !SM.isPointWithin(Loc, SM.getExpansionLoc(S->getBeginLoc()),
                        SM.getExpansionRange(S->getEndLoc()).getEnd()))
    return false;
  return isa<CXXFoldExpr, PackExpansionExpr>(S) ||
         llvm::any_of(S->children(), [&](const Stmt *Child) {
           return expandsPackAround(Child, Loc, SM);
         });
}

/// Whether \p Macro may turn \p Parameter, or any if that is empty, into text:
/// by itself, or through a macro that it hands it to.
static bool stringifies(const LogUnit &U, const MacroInfo &Macro,
                        StringRef Parameter, SourceLocation At,
                        unsigned Depth) {
  constexpr unsigned MaxDepth = 6;
  // For each parenthesis that is open, the macro that it follows.
  SmallVector<const MacroInfo *> Around;
  const Token *Last = nullptr;
  for (const Token &T : Macro.tokens()) {
    const Token *Before = std::exchange(Last, &T);
    if (T.is(tok::l_paren))
      Around.push_back(
          Before && Before->is(tok::identifier)
              ? macroAt(U, Before->getIdentifierInfo()->getName(), At)
              : nullptr);
    else if (T.is(tok::r_paren) && !Around.empty())
      Around.pop_back();
    if (T.isNot(tok::identifier) ||
        Macro.getParameterNum(T.getIdentifierInfo()) < 0 ||
        !(Parameter.empty() || T.getIdentifierInfo()->getName() == Parameter))
      continue;
    if ((Before && Before->is(tok::hash)) ||
        llvm::any_of(Around, [&](const MacroInfo *Inner) {
          return Inner && Depth < MaxDepth &&
                 stringifies(U, *Inner, "", At, Depth + 1);
        }))
      return true;
  }
  return false;
}

/// Whether \p Site is written in an argument that a macro also turns into text.
static bool isStringified(const LogUnit &U, const LogSite &Site) {
  const SourceManager &SM = U.sources();
  for (SourceLocation Loc = Site.First->getBeginLoc(); Loc.isMacroID();
       Loc = SM.getImmediateMacroCallerLoc(Loc)) {
    if (!SM.isMacroArgExpansion(Loc))
      continue;
    const SourceLocation Use = SM.getImmediateExpansionRange(Loc).getBegin();
    const MacroInfo *Macro = macroAt(
        U, Lexer::getImmediateMacroName(Use, SM, U.language()), Site.Loc);
    if (Macro && stringifies(U, *Macro,
                             tokenAt(SM.getSpellingLoc(Use), SM, U.language()),
                             Site.Loc, 0))
      return true;
  }
  return false;
}

/// Whether an `else` that follows \p L belongs to an `if` within its macro.
static bool takesLaterElse(const LogUnit &U, const Line &L) {
  const LogSite &Site = L.Sites.back();
  const Body &B = *L.Within;
  for (const Stmt *S = Site.Sink; S; S = B.parent(S))
    if (const auto *If = dyn_cast<IfStmt>(S);
        If && If->getElse() && Site.Macro &&
        comesFrom(If->getIfLoc(), Site.Macro, U.sources()) &&
        !comesFrom(If->getElseLoc(), Site.Macro, U.sources()))
      return true;
  return false;
}

std::string obstacleToGuard(const LogUnit &U, const Line &L) {
  const FunctionDecl &Function = *L.Within->function();
  if (llvm::any_of(L.Sites,
                   [](const LogSite &Site) { return Site.Range.isInvalid(); }))
    return "the log is in the body of a macro";
  if (isStringified(U, L.Sites.front()))
    return "the macro around the log also prints it as text";
  if (isConstexprCode(U, *L.Within))
    return "a 'constexpr' function cannot hold a guard's state";
  if (!U.language().CPlusPlus && Function.isInlined() &&
      Function.isExternallyVisible())
    return "a C 'inline' function cannot hold a guard's state";
  for (const Body *B = L.Within; B && B->function(); B = B->enclosing())
    if (const FunctionDecl *Pattern =
            B->function()->getTemplateInstantiationPattern();
        Pattern &&
        expandsPackAround(Pattern->getBody(), L.Sites.front().Loc, U.sources()))
      return "the log is repeated for each element of a parameter pack";
  if (L.IsOpen)
    return "another statement prints part of the same line";
  if (takesLaterElse(U, L))
    return "the 'else' after the log belongs to an 'if' in its macro";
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

bool isAlwaysReached(const Body &B, const LogSite &Inner,
                     const LogSite &Outer) {
  return B.has(Inner.First) && B.scope(Inner.First) == B.scope(Outer.First);
}

bool standsInBlock(const Body &B, const Stmt *S) {
  const Stmt *Parent = B.writtenParent(S);
  return isa<CompoundStmt>(Parent) && !Parent->getBeginLoc().isMacroID();
}

} // namespace clang::tidy::logtidy
