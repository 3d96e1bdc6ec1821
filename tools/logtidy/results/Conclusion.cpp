//===--- Conclusion.cpp - From candidates to findings ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "results/Conclusion.h"
#include "policy/RepeatVerdict.h"
#include "policy/Suppression.h"
#include "results/FixReview.h"
#include "results/Folding.h"

namespace clang::tidy::logtidy::cli {

static auto placeOf(const Finding &F) {
  return std::tuple(StringRef(F.Where.File), F.Where.Line, F.Where.Column,
                    familyOf(F.Check));
}

/// Folds into \p Kept the finding that another unit has at the same place.
static void absorb(Finding &Kept, const Finding &Other) {
  Kept.IsFiltered &= Other.IsFiltered;
  // A fix must suit every unit, be it C or C++ and whatever its include path.
  if (Kept.Edits != Other.Edits || Kept.optInEdits() != Other.optInEdits())
    withholdSharedFix(Kept);
}

static std::vector<Finding> withoutRepeats(ArrayRef<Finding> All) {
  std::map<decltype(placeOf(All.front())), Finding> ByPlace;
  for (const Finding &F : All) {
    auto [Entry, IsNew] = ByPlace.try_emplace(placeOf(F), F);
    if (IsNew)
      continue;
    Finding Other = F;
    // Of the two checks for repeats, logtidy-per-layer is the one that reports.
    if (std::tie(Other.Certainty, Other.Check) >
        std::tie(Entry->second.Certainty, Entry->second.Check))
      std::swap(Other, Entry->second);
    absorb(Entry->second, Other);
  }
  std::vector<Finding> Unique;
  for (Finding &F : llvm::make_second_range(ByPlace))
    Unique.push_back(std::move(F));
  return Unique;
}

std::vector<const UnitSummary *>
summariesOf(ArrayRef<const UnitResult *> Results) {
  std::vector<const UnitSummary *> Summaries;
  for (const UnitResult *Result : Results)
    if (Result->Failure.empty())
      Summaries.push_back(&Result->Summary);
  return Summaries;
}

static Finding confirmed(Finding Draft, Verdict V) {
  Draft.Check = std::move(V.Check);
  if (!V.Rule.empty())
    Draft.Rule = std::move(V.Rule);
  Draft.Certainty = V.Certainty;
  Draft.Rank = V.Rank;
  Draft.Message = std::move(V.Message);
  std::vector<Remark> OwnNotes = std::exchange(Draft.Notes, {});
  for (LocatedNote &Note : V.Notes)
    Draft.Notes.push_back({std::move(Note.Where), std::move(Note.Text), {}});
  llvm::move(OwnNotes, std::back_inserter(Draft.Notes));
  if (!V.Caveat.empty())
    moveFixToNote(Draft, [&](StringRef Advice) {
      return adviceWithCaveat(Advice, V.Caveat);
    });
  return Draft;
}

/// Adds to \p F, a finding of \p Unit, what the logs show of its message.
static void addObservation(Finding &F, const Program &Whole,
                           const UnitResult &Unit) {
  const ArrayRef<SiteInstance> Sites = Whole.sitesAt(F.Where);
  if (Sites.empty() || !Sites.front().Site->Seen)
    return;
  F.Seen = Sites.front().Site->Seen;
  const auto StandsForRepeat = [&](const Remark &Entry) {
    return Entry.Where == F.Where && Entry.Text == suppressed::ByOtherCheck.Id;
  };
  if (F.Seen.IsRepeat && F.Check == OnceMisuseName &&
      llvm::any_of(Unit.Suppressed, StandsForRepeat)) {
    F.Certainty = Confidence::Observed;
    F.Message += "; the message was " + describeCounts(F.Seen);
  }
  if (F.Certainty == Confidence::Observed)
    F.Notes.insert(F.Notes.begin(), {F.Seen.FirstAt, "first printed here", {}});
}

std::vector<Finding> conclude(ArrayRef<const UnitResult *> Results) {
  return conclude(Program(summariesOf(Results)), Results);
}

std::vector<Finding> conclude(const Program &Whole,
                              ArrayRef<const UnitResult *> Results) {
  const Conducts Known(summariesOf(Results));
  std::vector<Finding> All;
  for (const UnitResult *Result : Results) {
    for (const Candidate &C : Result->Candidates) {
      if (!C.Condition)
        All.push_back(withProvenFix(C, Known, Whole));
      else if (std::optional<Verdict> V = judge(Whole, *C.Condition))
        All.push_back(confirmed(withProvenFix(C, Known, Whole), std::move(*V)));
      else
        continue;
      addObservation(All.back(), Whole, *Result);
    }
  }
  All = withoutRepeats(All);
  withholdUnsuitedFixes(All, Results);
  foldConventions(All, summariesOf(Results));
  llvm::sort(All, [](const Finding &Left, const Finding &Right) {
    return std::pair(Right.Certainty, placeOf(Left)) <
           std::pair(Left.Certainty, placeOf(Right));
  });
  return All;
}

} // namespace clang::tidy::logtidy::cli
