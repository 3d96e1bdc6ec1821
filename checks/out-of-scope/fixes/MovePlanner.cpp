//===--- MovePlanner.cpp - Groups misplaced logs into runs ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/fixes/MovePlanner.h"
#include "out-of-scope/WrittenCode.h"

namespace clang::tidy::logtidy {

/// The statement that always evaluates \p S, or null.
static const Stmt *statementOf(const Body &B, const Stmt *S) {
  const Scope *Within = B.scope(S);
  while (isa_and_nonnull<Expr, DeclStmt>(B.parent(S)))
    S = B.parent(S);
  return B.scope(S) == Within && B.isStatement(S) ? S : nullptr;
}

/// The end of the arm that \p S stands in, and the first statement of that arm.
static std::pair<Landing, const Stmt *> armAround(const Body &B,
                                                  const Stmt *S) {
  if (const auto *If = dyn_cast<IfStmt>(B.parent(S)))
    return {{S, {}, If}, S};
  const Stmt *Labelled = S;
  while (isa<SwitchCase>(B.parent(Labelled)))
    Labelled = B.parent(Labelled);
  const auto *Block = dyn_cast<CompoundStmt>(B.parent(Labelled));
  if (!Block || !B.parent(Block))
    return {};

  const auto *Position =
      llvm::partition_point(Block->body(), [&](const Stmt *Child) {
        return B.precedes(Child, Labelled);
      });
  const auto *First = Position;
  while (First != Block->body_begin() && !isa<SwitchCase>(*First))
    --First;
  const auto *End = std::find_if(std::next(Position), Block->body_end(),
                                 llvm::IsaPred<BreakStmt, SwitchCase>);
  const Stmt *Last = std::prev(End) == Position ? S : *std::prev(End);
  if (End == Block->body_end())
    return {{Last, Block->getRBracLoc()}, *First};
  if (isa<BreakStmt>(*End))
    return {{Last, (*End)->getBeginLoc()}, *First};
  return {};
}

/// The end of the one branch that holds all of \p Definitions, and that always
/// runs one of them. Its `After` is null if there is no such branch.
static Landing findLanding(const Body &B, ArrayRef<const Stmt *> Definitions) {
  for (const Stmt *Definition : Definitions) {
    const Stmt *S = statementOf(B, Definition);
    if (!S)
      continue;
    const auto [To, First] = armAround(B, S);
    const auto IsInArm = [&, Last = To.After,
                          Begin = First](const Stmt *Other) {
      return !B.precedes(Other, Begin) &&
             (B.precedes(Other, Last) || B.contains(Last, Other));
    };
    if (To.After && llvm::all_of(Definitions, IsInArm))
      return To;
  }
  return {};
}

static bool continues(const LogUnit &U, const LogRun &Run, const LogRun &Next) {
  constexpr int MaxGap = 4096;
  const SourceRange Gap(Run.Tokens.getEnd(), Next.Tokens.getBegin());
  return Next.To.After == Run.To.After &&
         llvm::is_contained(Next.Sites, nullptr) ==
             llvm::is_contained(Run.Sites, nullptr) &&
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

static void planMoves(PrintAnalysis &Printer,
                      MutableArrayRef<MisplacedLog> Logs, const Accesses &Uses,
                      const ParseRecord &Parse) {
  const LogUnit &U = Printer.unit();
  llvm::sort(Logs, [](const MisplacedLog &A, const MisplacedLog &B) {
    return A.Report.Loc < B.Report.Loc;
  });
  llvm::for_each(Logs, findPlace);
  llvm::SmallPtrSet<const Stmt *, 4> Taken;
  for (size_t First = 0, End = 1; First < Logs.size(); First = End++) {
    LogRun Run = Logs[First].Run;
    if (!Run.To.After)
      continue;
    for (;
         End < Logs.size() && continues(U, Run, Logs[End].Run) &&
         Logs[End].Report.Rules.outcome() == Logs[First].Report.Rules.outcome();
         ++End) {
      const LogRun &Next = Logs[End].Run;
      Run.Tokens.setEnd(Next.Tokens.getEnd());
      llvm::append_range(Run.Sites, Next.Sites);
      llvm::append_range(Run.Variables, Next.Variables);
    }

    Move Planned = planMove(Printer, Run, Uses, Parse);
    if (Planned.Edits && !Taken.insert(Run.To.After).second)
      Planned = {Fix::blocked("an earlier log must move into the branch first"),
                 {}};
    for (MisplacedLog &Follower : Logs.slice(First + 1, End - First - 1)) {
      Diagnosis &F = Follower.Report;
      if (Planned.Edits)
        F.Notes.push_back(
            {Logs[First].Report.Loc, "it moves with the fix for this log"});
      else
        F.Repair = Planned.Edits;
    }
    Diagnosis &Reader = Logs[First].Report;
    Reader.Repair = std::move(Planned.Edits);
    if (!Planned.Doubt.empty())
      Reader.Advice = "the log can move into the branch, but " + Planned.Doubt;
  }
}

static bool haveSameEdits(const Diagnosis &A, const Diagnosis &B) {
  return A.Advice == B.Advice &&
         llvm::equal(A.Repair.Edits, B.Repair.Edits,
                     [](const FixItHint &X, const FixItHint &Y) {
                       return X.RemoveRange.getAsRange() ==
                                  Y.RemoveRange.getAsRange() &&
                              X.CodeToInsert == Y.CodeToInsert;
                     });
}

llvm::MapVector<SourceLocation, Diagnosis> withFixes(PrintAnalysis &Printer,
                                                     MisplacedLogs &Logs,
                                                     PathSearch &Search,
                                                     const ParseRecord &Parse) {
  const LogUnit &U = Printer.unit();
  for (auto &[B, InBody] : Logs)
    planMoves(Printer, InBody, Search.graphOf(*B).accesses(), Parse);

  llvm::MapVector<SourceLocation, Diagnosis> Merged;
  llvm::DenseMap<SourceLocation, int> Dissenters;
  for (auto &[B, InBody] : Logs) {
    for (MisplacedLog &Log : InBody) {
      const Diagnosis &F = Log.Report;
      Diagnosis &Kept = Merged.insert({F.Loc, F}).first->second;
      if (F.Rules.outcome() > Kept.Rules.outcome())
        Kept = F;
      else
        Dissenters[F.Loc] -=
            haveSameEdits(Kept, F) && F.Rules.outcome() == Kept.Rules.outcome();
    }
  }
  for (const Body &B : U.bodies())
    for (const LogSite &Site : U.sites(B))
      if (const auto Entry = Dissenters.find(Site.Loc);
          Entry != Dissenters.end())
        ++Entry->second;
  for (auto &[Loc, F] : Merged) {
    if (F.Repair && Dissenters[Loc] > 0) {
      F.Repair = Fix::blocked("the template's instantiations differ");
      F.Advice.clear();
    }
  }
  return Merged;
}

} // namespace clang::tidy::logtidy
