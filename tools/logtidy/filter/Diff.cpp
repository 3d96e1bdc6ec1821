//===--- Diff.cpp - The findings that a change brought --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "filter/Diff.h"
#include "filter/Baseline.h"
#include "results/Conclusion.h"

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
  const Batch Again = analyse(Affected, Parsing, nullptr, *Former);
  llvm::append_range(Program, llvm::make_pointer_range(Again.Results));
  return conclude(Program);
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

  // Match the untouched logs first. Otherwise a pasted copy of an old log could
  // match its former finding, and the old log would be reported as new.
  std::vector<bool> Introduced;
  std::vector<Finding> Untouched;
  for (const Finding &F : Findings) {
    Expected<bool> Touched = Change.touches(F);
    if (!Touched)
      return Touched.takeError();
    Introduced.push_back(*Touched);
    if (!*Touched)
      Untouched.push_back(F);
  }
  const BaselineMatch Match = matchBaseline(Untouched, makeBaseline(*Former));
  for (size_t I = 0, Next = 0; I < Introduced.size(); ++I)
    if (!Introduced[I])
      Introduced[I] = !Match.IsKnown[Next++];
  return Introduced;
}

} // namespace clang::tidy::logtidy::cli
