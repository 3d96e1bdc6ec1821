//===--- MovePlanner.cpp - Groups misplaced logs into runs ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "fixes/MovePlanner.h"
#include "analysis/scope/WrittenCode.h"

namespace clang::tidy::logtidy {

static bool continues(const Unit &U, const LogRun &Run, const LogRun &Next) {
  constexpr int MaxGap = 4096;
  const SourceRange Gap(Run.Tokens.getEnd(), Next.Tokens.getBegin());
  return Next.To.After == Run.To.After &&
         Gap.getEnd() < Gap.getBegin().getLocWithOffset(MaxGap) &&
         tokensOf(U, Gap, /*WithDirectives=*/true).size() == 2;
}

/// Finds where \p Log would go, or else says why it cannot.
static void findPlace(MisplacedLog &Log) {
  LogRun &Run = Log.Run;
  Fix &Repair = Log.Report.Repair;
  if (Run.Variables.empty())
    return;
  if (Run.Tokens.isInvalid()) {
    Repair = Fix::blocked("the log is part of a macro or an expression");
    return;
  }
  const Landing To = findLanding(*Run.Owner, Log.Definitions.front());
  if (To.After && llvm::all_of(Log.Definitions, [&](const auto &SetBy) {
        return findLanding(*Run.Owner, SetBy).After == To.After;
      }))
    Run.To = To;
  else
    Repair = Fix::blocked("no single branch sets all that the log prints");
}

void planMoves(const Unit &U, MutableArrayRef<MisplacedLog> Logs,
               const Accesses &Uses, const ParseRecord &Parse) {
  llvm::sort(Logs, [](const MisplacedLog &A, const MisplacedLog &B) {
    return A.Report.Loc < B.Report.Loc;
  });
  llvm::for_each(Logs, findPlace);
  llvm::SmallPtrSet<const Stmt *, 4> Taken;
  for (size_t First = 0, End = 1; First < Logs.size(); First = End++) {
    LogRun Run = Logs[First].Run;
    if (!Run.To.After)
      continue;
    for (; End < Logs.size() && continues(U, Run, Logs[End].Run); ++End) {
      const LogRun &Next = Logs[End].Run;
      Run.Tokens.setEnd(Next.Tokens.getEnd());
      llvm::append_range(Run.Sites, Next.Sites);
      llvm::append_range(Run.Variables, Next.Variables);
    }

    Move Planned = planMove(U, Run, Uses, Parse);
    if (Planned.Edits && !Taken.insert(Run.To.After).second)
      Planned = {Fix::blocked("an earlier log must move into the branch first"),
                 {}};
    for (MisplacedLog &Follower : Logs.slice(First + 1, End - First - 1)) {
      Finding &F = Follower.Report;
      if (Planned.Edits)
        F.Notes.push_back(
            {Logs[First].Report.Loc, "it moves with the fix for this log"});
      else
        F.Repair = Planned.Edits;
    }
    Finding &Leader = Logs[First].Report;
    Leader.Repair = std::move(Planned.Edits);
    if (!Planned.Doubt.empty())
      Leader.Advice = "the log can move into the branch, but " + Planned.Doubt;
  }
}

} // namespace clang::tidy::logtidy
