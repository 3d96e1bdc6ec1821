//===--- SiteFinder.cpp - Finds the log statements in a body --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "sites/SiteFinder.h"
#include "sites/BuiltText.h"
#include "sites/LogCalls.h"
#include "sites/LogMacros.h"
#include "sites/PointerCalls.h"
#include "clang/Lex/Lexer.h"

namespace clang::tidy::logtidy {
namespace {

class SiteFinder {
public:
  SiteFinder(const LogUnit &U, const Body &B, bool OnlyLibraries)
      : U(U), B(B), SM(U.sources()), OnlyLibraries(OnlyLibraries) {}

  std::vector<LogSite> run(ArrayRef<const Stmt *> Nodes);

private:
  std::optional<LogSite> read(const Stmt *S);
  std::optional<LogSite> readMacroAt(SourceLocation Loc, const Stmt *S);
  bool reachesBeyond(const Stmt *S, const MacroUse &Use) const;
  bool isWanted(const std::optional<LogSite> &Site) const {
    return Site && (!OnlyLibraries || isLibraryLog(*Site));
  }
  void locate(LogSite &Site) const;

  const LogUnit &U;
  const Body &B;
  const SourceManager &SM;
  const bool OnlyLibraries;
  /// Each invocation is read once, from its outermost node.
  llvm::DenseSet<SourceLocation> Tried;
};

} // namespace

/// Whether \p S only begins with the macro, as `LOG(...), ++Count` does.
bool SiteFinder::reachesBeyond(const Stmt *S, const MacroUse &Use) const {
  if (const auto *Binary = dyn_cast<BinaryOperator>(S))
    return !comesFrom(Binary->getOperatorLoc(), Use, SM);
  if (const auto *Choice = dyn_cast<ConditionalOperator>(S))
    return !comesFrom(Choice->getQuestionLoc(), Use, SM);
  if (const auto *If = dyn_cast<IfStmt>(S); If && If->getElse())
    return !comesFrom(If->getElseLoc(), Use, SM);
  return false;
}

std::optional<LogSite> SiteFinder::readMacroAt(SourceLocation Loc,
                                               const Stmt *S) {
  for (const MacroUse &Use : macrosAround(Loc, SM, U.language())) {
    // The runtime's guards take whole statements, which are sites of their own.
    if (isRuntimeGuard(Use.Name))
      break;
    if (reachesBeyond(S, Use) || !Tried.insert(Use.Range.getBegin()).second ||
        (OnlyLibraries && !formOf(U, Use)))
      continue;
    if (std::optional<LogSite> Site = readLogMacro(U, B, Use, S);
        isWanted(Site))
      return Site;
  }
  return std::nullopt;
}

std::optional<LogSite> SiteFinder::read(const Stmt *S) {
  if (isa<FullExpr, ImplicitCastExpr, CXXBindTemporaryExpr>(S) || !B.parent(S))
    return std::nullopt;
  const auto *E = dyn_cast<Expr>(S);
  const auto *Call = dyn_cast<CallExpr>(S);
  if (E && !Call &&
      !isa<ParenExpr, BinaryOperator, ConditionalOperator, ExplicitCastExpr,
           StmtExpr, UnaryOperator>(E))
    return std::nullopt;
  if (const auto *Binary = dyn_cast<BinaryOperator>(S);
      Binary && !Binary->isCommaOp() && !Binary->isLogicalOp())
    return std::nullopt;
  if ((E && E->containsErrors()) || !B.isDiscarded(S))
    return std::nullopt;

  std::optional<LogSite> Site;
  // A macro that begins with one of its arguments shows only at its end.
  if (Call && !isa<CXXOperatorCallExpr>(Call))
    Site = readMacroAt(Call->getRParenLoc(), S);
  if (!Site)
    Site = readMacroAt(S->getBeginLoc(), S);
  if (!Site && Call)
    Site = Call->getDirectCallee() ? readLogCall(U, *Call)
                                   : readPointerCall(U, B, *Call);
  return isWanted(Site) ? Site : std::nullopt;
}

void SiteFinder::locate(LogSite &Site) const {
  SourceRange Tokens(Site.First->getBeginLoc(), Site.Last->getEndLoc());
  if (Site.Macro) {
    // A stream chain goes on after the invocation.
    const bool GoesOn =
        isa<CXXOperatorCallExpr>(Site.Sink) ||
        Site.Macro.Range.getBegin() == Site.Macro.Range.getEnd();
    const bool EndsLater =
        GoesOn &&
        SM.isBeforeInTranslationUnit(SM.getFileLoc(Site.Macro.Range.getEnd()),
                                     SM.getFileLoc(Tokens.getEnd()));
    Tokens = {Site.Macro.Range.getBegin(),
              EndsLater ? Tokens.getEnd() : Site.Macro.Range.getEnd()};
  }
  Site.Loc = SM.getFileLoc(Tokens.getBegin());

  // A call that fills a macro's whole body has a file range, the invocation's,
  // but that macro was not found to be a log.
  const SourceLocation Anchor =
      Site.Macro ? Tokens.getBegin() : Site.Sink->getExprLoc();
  const SourceLocation Closing =
      Site.Macro || isa<CXXOperatorCallExpr>(Site.Sink)
          ? Anchor
          : Site.Sink->getRParenLoc();
  const bool InMacroLambda =
      Site.Macro && B.lambda() &&
      comesFrom(B.lambda()->getBeginLoc(), Site.Macro, SM);
  if (!InMacroLambda && macrosAround(Closing, SM, U.language()).empty())
    Site.Range = Lexer::makeFileCharRange(
        CharSourceRange::getTokenRange(Tokens), SM, U.language());
}

std::vector<LogSite> SiteFinder::run(ArrayRef<const Stmt *> Nodes) {
  std::vector<LogSite> Sites;
  for (ArrayRef<const Stmt *> Rest = Nodes; !Rest.empty();) {
    std::optional<LogSite> Site = read(Rest.front());
    if (!Site) {
      Rest = Rest.drop_front();
      continue;
    }
    Site->First = Rest.front();
    if (!Site->Last)
      Site->Last = Site->First;
    Rest = {std::min(B.nodes(Site->Last).end(), Rest.end()), Rest.end()};
    if (!Site->Sink)
      continue;
    locate(*Site);
    // In an unbraced branch, only a macro's first statement is conditional. The
    // others are no sites of their own, and no guard can go around them all.
    while (Site->Macro && !Rest.empty() && !isa<NullStmt>(Rest.front()) &&
           comesFrom(Rest.front()->getBeginLoc(), Site->Macro, SM)) {
      Site->Range = {};
      Rest = {std::min(B.nodes(Rest.front()).end(), Rest.end()), Rest.end()};
    }
    Sites.push_back(std::move(*Site));
  }
  return Sites;
}

std::vector<LogSite> findSites(const LogUnit &U, const Body &B) {
  std::vector<LogSite> Sites =
      SiteFinder(U, B, /*OnlyLibraries=*/false).run(B.nodes());
  for (LogSite &Site : Sites)
    readBuiltText(B, Site);
  return Sites;
}

const LogSite *siteAround(const LogUnit &U, const Body &B, const Stmt *S) {
  const ArrayRef<LogSite> Sites = U.sites(B);
  const LogSite *After = llvm::partition_point(
      Sites, [&](const LogSite &Site) { return !B.precedes(S, Site.First); });
  if (After == Sites.begin())
    return nullptr;
  const LogSite *Site = std::prev(After);
  return B.precedes(S, Site->Last) || B.contains(Site->Last, S) ? Site
                                                                : nullptr;
}

bool isLibraryLog(const LogSite &Site) {
  return Site.Form && Site.Sink &&
         (Site.Macro || Site.Output == Destination::Logger);
}

std::vector<LogSite> findLibraryLogs(const LogUnit &U, const Body &B,
                                     ArrayRef<const Stmt *> Nodes) {
  return SiteFinder(U, B, /*OnlyLibraries=*/true).run(Nodes);
}

} // namespace clang::tidy::logtidy
