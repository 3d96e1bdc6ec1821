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
    return cast<VarDecl>(B.owner()).isConstexpr();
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

/// Whether \p Site is written in an argument that a macro also turns into text.
static bool isStringified(const LogUnit &U, const LogSite &Site) {
  const SourceManager &SM = U.sources();
  for (SourceLocation Loc = Site.First->getBeginLoc(); Loc.isMacroID();
       Loc = SM.getImmediateMacroCallerLoc(Loc)) {
    if (!SM.isMacroArgExpansion(Loc))
      continue;
    const SourceLocation Use = SM.getImmediateExpansionRange(Loc).getBegin();
    const StringRef Parameter =
        tokenAt(SM.getSpellingLoc(Use), SM, U.language());
    const MacroInfo *Macro = macroAt(
        U, Lexer::getImmediateMacroName(Use, SM, U.language()), Site.Loc);
    if (!Macro)
      continue;
    for (const auto [T, Next] :
         llvm::zip(Macro->tokens(), llvm::drop_begin(Macro->tokens())))
      if (T.is(tok::hash) && Next.is(tok::identifier) &&
          Next.getIdentifierInfo()->getName() == Parameter)
        return true;
  }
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
  if (const FunctionDecl *Pattern = Function.getTemplateInstantiationPattern();
      Pattern &&
      expandsPackAround(Pattern->getBody(), L.Sites.front().Loc, U.sources()))
    return "the log is repeated for each element of a parameter pack";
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

bool isAlwaysReached(const Body &B, const LogSite &Inner,
                     const LogSite &Outer) {
  return B.has(Inner.First) && B.scope(Inner.First) == B.scope(Outer.First);
}

bool standsInBlock(const Body &B, const Stmt *S) {
  const Stmt *Parent = B.writtenParent(S);
  return isa<CompoundStmt>(Parent) && !Parent->getBeginLoc().isMacroID();
}

} // namespace clang::tidy::logtidy
