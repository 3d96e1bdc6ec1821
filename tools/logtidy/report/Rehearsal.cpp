//===--- Rehearsal.cpp - Trying fixes before they are written -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "report/Rehearsal.h"
#include "policy/Verdict.h"
#include "report/Fixer.h"
#include "results/Conclusion.h"
#include "results/FixReview.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::logtidy::cli {

/// The findings of \p After, at high confidence, that \p Before lacks.
static std::vector<Finding> newFindings(ArrayRef<const UnitResult *> Before,
                                        ArrayRef<const UnitResult *> After) {
  const auto Identity = [](const Finding &F) {
    return std::tuple(F.Where.File, F.Function, familyOf(F.Check).str(),
                      F.Statement);
  };
  std::set<decltype(Identity({}))> Known;
  for (const Finding &F : conclude(Before))
    if (F.Certainty >= Confidence::High)
      Known.insert(Identity(F));
  std::vector<Finding> New = conclude(After);
  llvm::erase_if(New, [&](const Finding &F) {
    return F.Certainty < Confidence::High || F.IsFiltered ||
           Known.count(Identity(F));
  });
  return New;
}

/// Returns whether it has put any fix on a note.
static bool rehearseOnce(MutableArrayRef<Finding> Findings,
                         ArrayRef<PlannedUnit> Units,
                         ArrayRef<UnitResult> Results,
                         const ParseOptions &Parsing) {
  Substitutes Fixed;
  applyFixes(Findings, /*OptIn=*/false, sourcesOf(Results),
             [&](StringRef File, StringRef, StringRef New) {
               Fixed[File] = New;
               return llvm::Error::success();
             });
  std::vector<PlannedUnit> Changed;
  std::vector<size_t> Places;
  for (const auto [Index, Result] : llvm::enumerate(Results)) {
    if (Result.Failure.empty() && !Units[Index].Command.empty() &&
        llvm::any_of(
            llvm::make_first_range(Result.Sources),
            [&](const std::string &File) { return Fixed.contains(File); })) {
      Changed.push_back(Units[Index]);
      Places.push_back(Index);
    }
  }
  if (Changed.empty())
    return false;

  llvm::StringMap<std::string> Doubts;
  const Batch Again = analyse(Changed, Parsing, nullptr, Fixed);
  const auto Before = llvm::to_vector(llvm::make_pointer_range(Results));
  auto After = Before;
  for (const auto [U, Index, Result] :
       llvm::zip(Changed, Places, Again.Results)) {
    if (Result.Failure.empty())
      After[Index] = &Result;
    // A shard may come from a machine with headers that this one lacks.
    else if (analyse(U, Parsing, nullptr).Results.front().Failure.empty())
      for (const std::string &File :
           llvm::make_first_range(Results[Index].Sources))
        Doubts[File] = "with the fixes of this file, '" +
                       llvm::sys::path::filename(U.File).str() +
                       "' no longer compiles";
  }
  for (const Finding &F : newFindings(Before, After))
    for (const StringRef File : Fixed.keys())
      if (File == F.Where.File || !Fixed.contains(F.Where.File))
        Doubts.try_emplace(File,
                           (File == F.Where.File ? "the fixes of this file"
                                                 : "this and other fixes") +
                               (" would draw a new finding of " + F.Check));

  bool IsWithdrawn = false;
  for (Finding &F : Findings) {
    const auto Doubt = Doubts.find(F.Where.File);
    if (Doubt == Doubts.end() || F.Edits.empty())
      continue;
    moveFixToNote(F, [&](StringRef Advice) {
      return adviceWithDoubt(Advice, Doubt->second);
    });
    IsWithdrawn = true;
  }
  return IsWithdrawn;
}

void rehearseFixes(MutableArrayRef<Finding> Findings,
                   ArrayRef<PlannedUnit> Units, ArrayRef<UnitResult> Results,
                   const ParseOptions &Parsing) {
  // The fixes that remain are another set, which has not been tried.
  while (rehearseOnce(Findings, Units, Results, Parsing))
    continue;
}

} // namespace clang::tidy::logtidy::cli
