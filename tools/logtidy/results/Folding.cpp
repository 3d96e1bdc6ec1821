//===--- Folding.cpp - One finding for one convention ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "results/Folding.h"
#include "policy/Convention.h"
#include "results/FixReview.h"
#include "results/Inventory.h"

namespace clang::tidy::logtidy::cli {

static void fold(ArrayRef<Finding *> Alike, StringRef Logger, size_t Uses) {
  Finding &First = *Alike.front();
  First.Notes.push_back(
      {First.Where,
       ("the same holds at " + Twine(Alike.size()) + " of the " + Twine(Uses) +
        " uses of '" + Logger + "', so consider changing that instead")
           .str(),
       {}});
  // To fix some of them would bring the others out.
  for (Finding *F : Alike)
    moveFixToNote(*F, [](StringRef Advice) {
      return adviceWithCaveat(Advice, "apply the fix, if the logger stays");
    });
  for (Finding *F : Alike.drop_front()) {
    F->Certainty = Confidence::Low;
    F->Rule = convention::Id;
    const LocatedNote Why = asDoubt({First.Where, convention::Sentence.str()});
    F->Notes.push_back({Why.Where, Why.Text, {}});
  }
}

void foldConventions(MutableArrayRef<Finding> Findings,
                     ArrayRef<const UnitSummary *> Units) {
  std::multimap<std::tuple<unsigned, unsigned, StringRef>, Finding *> ByPlace;
  for (Finding &F : Findings)
    if (F.Certainty == Confidence::High && !F.IsFiltered)
      ByPlace.emplace(F.Where.tie(), &F);
  if (ByPlace.size() < convention::MinFindings)
    return;

  llvm::StringMap<size_t> Uses;
  // By logger and check.
  std::map<std::pair<StringRef, StringRef>, std::vector<Finding *>> Groups;
  for (const ListedStatement &Log : listStatements(Units)) {
    const StatementSummary &Statement = *Log.Statement;
    if (!Statement.HasOwnLogger)
      continue;
    ++Uses[Statement.Logger];
    for (const auto &[Where, F] :
         llvm::make_range(ByPlace.equal_range(Statement.Where.tie())))
      Groups[{Statement.Logger, familyOf(F->Check)}].push_back(F);
  }
  for (const auto &[Key, Alike] : Groups) {
    std::set<StringRef> Files;
    for (const Finding *F : Alike)
      Files.insert(F->Where.File);
    if (convention::holds(Alike.size(), Files.size(), Uses[Key.first]))
      fold(Alike, Key.first, Uses[Key.first]);
  }
}

} // namespace clang::tidy::logtidy::cli
