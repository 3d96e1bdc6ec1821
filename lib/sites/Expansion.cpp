//===--- Expansion.cpp - Who wrote what in a macro's expansion ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "sites/Expansion.h"
#include "sites/LogCalls.h"

namespace clang::tidy::logtidy {

Expansion::Expansion(const LogUnit &U, const Body &B, const MacroUse &Use,
                     const Stmt *First)
    : SM(U.sources()), Use(Use), Last(First) {
  scan(B, First);
  while (B.next(Last) && isOwn(B.next(Last)->getBeginLoc())) {
    Last = B.next(Last);
    scan(B, Last);
  }
}

SourceLocation Expansion::writtenToken(const Expr *E) const {
  // A macro may join literals of its own to the user's.
  if (const auto *Literal = dyn_cast<StringLiteral>(E->IgnoreImplicit())) {
    for (const SourceLocation Loc :
         ArrayRef(Literal->tokloc_begin(), Literal->tokloc_end()))
      if (!isOwn(Loc))
        return Loc;
    return {};
  }
  if (isa<CXXDefaultArgExpr>(E) || isOwn(E->getExprLoc()) ||
      isOwn(E->getEndLoc()) || isOwn(E->getBeginLoc()))
    return {};
  // In `LOG_TO(Net, out << "text")`, the stream and its chain are the macro's.
  if (const ValueDecl *Stream = referencedDecl(streamChainOf(E).Stream);
      Stream && Stream->getType()->isRecordType() &&
      isOwn(Stream->getLocation()))
    return {};
  return E->getBeginLoc();
}

void Expansion::scan(const Body &B, const Stmt *Statement) {
  for (ArrayRef<const Stmt *> Rest = B.nodes(Statement); !Rest.empty();) {
    const auto *E = dyn_cast<Expr>(Rest.front());
    if (E && writtenToken(E).isValid()) {
      Written.push_back(E);
      Rest = Rest.drop_front(B.nodes(E).size());
    } else {
      Own.push_back(Rest.front());
      Rest = Rest.drop_front();
    }
  }
}

SourceLocation Expansion::positionOf(const Expr *E) const {
  const SourceLocation Begin = SM.getSpellingLoc(Use.Range.getBegin());
  const SourceLocation End = SM.getSpellingLoc(Use.Range.getEnd());
  for (SourceLocation Loc = writtenToken(E);;
       Loc = SM.getImmediateMacroCallerLoc(Loc)) {
    // Within another macro's body, a parameter stands for the token.
    const SourceLocation Spelled =
        SM.getSpellingLoc(SM.isMacroArgExpansion(Loc)
                              ? SM.getImmediateExpansionRange(Loc).getBegin()
                              : Loc);
    if (Begin < Spelled && Spelled < End)
      return Spelled;
    if (Loc.isFileID())
      return {};
  }
}

} // namespace clang::tidy::logtidy
