//===--- Message.cpp - Log statements that belong together ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "facts/Message.h"
#include "facts/Wording.h"
#include "vocabulary/Vocabulary.h"

namespace clang::tidy::logtidy {

bool areAdjacent(const Body &B, const LogSite &First, const LogSite &Second) {
  const Stmt *Next = B.next(First.Last);
  while (isa_and_nonnull<NullStmt>(Next))
    Next = B.next(Next);
  const auto *E = dyn_cast_or_null<Expr>(Next);
  return Next &&
         (Next == Second.First || (E && E->IgnoreImplicit() == Second.First));
}

static bool isContinuation(const LogSite &Site) {
  return names().Continuation.contains(Words(Site.Name).back());
}

static bool goTogether(const Body &B, const LogSite &First,
                       const LogSite &Second) {
  return First.Output == Second.Output && First.Limited == Second.Limited &&
         !First.Condition && !Second.Condition && areAdjacent(B, First, Second);
}

static std::vector<Line> linesOf(const Body &B, ArrayRef<LogSite> Sites) {
  std::vector<Line> Lines;
  for (const LogSite &Site : Sites) {
    const LogSite *Previous =
        Lines.empty() ? nullptr : &Lines.back().Sites.back();
    const bool Continues = Previous && Previous->Output == Site.Output &&
                           (leavesLineOpen(*Previous) || isContinuation(Site));
    if (Continues && goTogether(B, *Previous, Site)) {
      Lines.back().Sites = {Lines.back().Sites.begin(), &Site + 1};
      continue;
    }
    // A fragment in an earlier branch is most likely just missing its newline.
    const bool SharesLine =
        Continues &&
        (Lines.back().IsOpen || StringRef(Previous->Text).ends_with(" ") ||
         !B.scope(Previous->First) ||
         B.contains(B.scope(Previous->First)->Region, Site.First) ||
         Words(Site.Text).empty() || isContinuation(Site));
    if (SharesLine)
      Lines.back().IsOpen = true;
    Lines.push_back({&B, Site, SharesLine || isContinuation(Site)});
  }
  return Lines;
}

std::vector<Message>
groupSites(const Body &B, ArrayRef<LogSite> Sites,
           llvm::function_ref<bool(const Line &)> StandsAlone) {
  std::vector<Message> Messages;
  bool LastStandsAlone = true;
  for (const Line &Next : linesOf(B, Sites)) {
    const LogSite &First = Next.Sites.front();
    const bool Alone = First.Limited != Limit::None || StandsAlone(Next);
    if (Alone || LastStandsAlone ||
        Messages.back().Sites.back().Severity != First.Severity ||
        !goTogether(B, Messages.back().Sites.back(), First)) {
      Messages.emplace_back();
      Messages.back().Within = &B;
      Messages.back().Sites = Next.Sites;
    }
    Message &Current = Messages.back();
    Current.Sites = {Current.Sites.begin(), Next.Sites.end()};
    Current.Lines.push_back(Next);
    LastStandsAlone = Alone;
  }
  return Messages;
}

} // namespace clang::tidy::logtidy
