//===--- FixReview.cpp - What the whole project says of a fix -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "results/FixReview.h"
#include <set>

namespace clang::tidy::logtidy::cli {

void moveFixToNote(Finding &F,
                   llvm::function_ref<std::string(StringRef)> Reword) {
  if (!F.Edits.empty())
    F.Notes.push_back({F.Where, {}, std::exchange(F.Edits, {})});
  for (Remark &Note : F.Notes)
    if (!Note.Edits.empty())
      Note.Text = Reword(Note.Text);
}

Finding withProvenFix(const Candidate &C, const Conducts &Known) {
  Finding F = C.Draft;
  if (const std::string Doubt = Known.doubtAbout(C.Unseen); !Doubt.empty())
    moveFixToNote(
        F, [&](StringRef Advice) { return adviceWithDoubt(Advice, Doubt); });
  return F;
}

static bool hasFix(const Finding &F) {
  return !F.Edits.empty() || !F.optInEdits().empty();
}

void withholdSharedFix(Finding &F) {
  if (!hasFix(F))
    return;
  F.dropEdits();
  F.Notes.push_back({F.Where,
                     "no fix is offered: this code is compiled in several "
                     "ways, and no one fix suits them all",
                     {}});
}

void withholdUnsuitedFixes(MutableArrayRef<Finding> Findings,
                           ArrayRef<const UnitResult *> Results) {
  llvm::StringMap<std::vector<Finding *>> ByFile;
  for (Finding &F : llvm::make_filter_range(Findings, hasFix))
    ByFile[F.Where.File].push_back(&F);
  using Key = std::tuple<unsigned, unsigned, StringRef>;
  for (const UnitResult *User : Results) {
    std::set<Key> Unreported;
    for (const FunctionSummary &Function : User->Summary.Functions)
      for (const SiteSummary &Site : Function.Sites)
        for (const StatementSummary &Log : Site.Statements)
          if (ByFile.contains(Log.Where.File))
            Unreported.insert(Log.Where.tie());
    for (const Candidate &C : User->Candidates)
      Unreported.erase(C.Draft.Where.tie());
    for (const std::string &File : llvm::make_first_range(User->Sources))
      if (const auto Found = ByFile.find(File); Found != ByFile.end())
        for (Finding *F : Found->second)
          if ((F->Facilities & ~User->Facilities) != 0 ||
              Unreported.count(F->Where.tie()) != 0)
            withholdSharedFix(*F);
  }
}

} // namespace clang::tidy::logtidy::cli
