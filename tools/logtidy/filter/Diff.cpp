//===--- Diff.cpp - The findings that a change brought --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "filter/Diff.h"
#include "filter/Baseline.h"
#include "results/Conclusion.h"
#include "summary/Observations.h"

namespace clang::tidy::logtidy::cli {

static Expected<std::vector<Finding>>
formerFindings(const Changes &Change, ArrayRef<PlannedUnit> Units,
               ArrayRef<UnitResult> Results, ParseOptions Parsing) {
  Expected<Substitutes> Former = Change.formerContents(sourcesOf(Results));
  if (!Former)
    return Former.takeError();

  std::vector<const UnitResult *> Program;
  std::vector<PlannedUnit> Affected;
  for (const auto &[U, Result] : llvm::zip(Units, Results)) {
    if (Change.isNew(U.File))
      continue;
    if (llvm::any_of(llvm::make_first_range(Result.Sources),
                     [&](StringRef File) { return Former->contains(File); }))
      Affected.push_back(U);
    else
      Program.push_back(&Result);
  }

  // A former version that fails to parse hides nothing, which is the safe side.
  Batch Again = analyse(Affected, Parsing, nullptr, *Former);
  // A log is of one version only, so a site that both have repeats in both.
  const auto Present =
      summariesOf(llvm::to_vector(llvm::make_pointer_range(Results)));
  for (UnitResult &Result : Again.Results)
    carryObservations(Present, Result.Summary);
  llvm::append_range(Program, llvm::make_pointer_range(Again.Results));
  std::vector<Finding> Findings = conclude(Program);
  llvm::erase_if(Findings, std::mem_fn(&Finding::IsFiltered));
  return Findings;
}

Expected<std::vector<bool>> findIntroduced(ArrayRef<Finding> Findings,
                                           Changes &Change,
                                           ArrayRef<PlannedUnit> Units,
                                           ArrayRef<UnitResult> Results,
                                           ParseOptions Parsing) {
  if (Findings.empty())
    return std::vector<bool>();
  Expected<std::vector<Finding>> Former =
      formerFindings(Change, Units, Results, Parsing);
  if (!Former)
    return Former.takeError();

  std::vector<bool> Introduced;
  for (const Finding &F : Findings) {
    Expected<bool> Touched = Change.touches(F);
    if (!Touched)
      return Touched.takeError();
    Introduced.push_back(*Touched);
  }
  // A change that raises a finding's confidence, as a new loop does, brings it.
  for (const Confidence Certainty :
       {Confidence::Low, Confidence::High, Confidence::Observed}) {
    llvm::erase_if(*Former,
                   [&](const Finding &F) { return F.Certainty < Certainty; });
    // Only untouched logs are matched. Otherwise a pasted copy of an old log
    // could take its former finding, and the old log would be reported as new.
    std::vector<size_t> Positions;
    std::vector<Finding> Untouched;
    for (const auto &[Index, F] : llvm::enumerate(Findings)) {
      if (!Introduced[Index] && F.Certainty == Certainty) {
        Positions.push_back(Index);
        Untouched.push_back(F);
      }
    }
    const BaselineMatch Match = matchBaseline(Untouched, makeBaseline(*Former));
    for (const auto [Next, Index] : llvm::enumerate(Positions))
      Introduced[Index] = !Match.IsKnown[Next];
  }
  return Introduced;
}

} // namespace clang::tidy::logtidy::cli
