//===--- Observations.cpp - Keeps observations across edits ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "summary/Observations.h"
#include "llvm/ADT/STLExtras.h"
#include <map>

namespace clang::tidy::logtidy {

static std::string textOf(const SiteSummary &Site) {
  std::string Text;
  for (const StatementSummary &Statement : Site.Statements)
    for (const TextPiece &Piece : Statement.Template)
      Text += Piece.Text + '\0';
  return Text;
}

static void carry(const FunctionSummary &From, FunctionSummary &To) {
  // Sites that share their text are told apart by their order.
  std::map<std::string, std::pair<std::vector<const SiteSummary *>,
                                  std::vector<SiteSummary *>>>
      ByText;
  for (const SiteSummary &Site : From.Sites)
    ByText[textOf(Site)].first.push_back(&Site);
  for (SiteSummary &Site : To.Sites)
    ByText[textOf(Site)].second.push_back(&Site);
  for (const auto &[Before, Now] : llvm::make_second_range(ByText))
    if (Before.size() == Now.size())
      for (const auto [Old, New] : llvm::zip(Before, Now))
        if (Old->Seen && Old->Guard == New->Guard)
          New->Seen = Old->Seen;
}

void carryObservations(llvm::ArrayRef<const UnitSummary *> Stored,
                       UnitSummary &Fresh) {
  // A lambda's id changes with its place, so names are the better key.
  using Key = std::pair<llvm::StringRef, llvm::StringRef>;
  std::multimap<Key, const FunctionSummary *> Observed;
  for (const UnitSummary *Unit : Stored)
    for (const FunctionSummary &Function : Unit->Functions)
      if (llvm::any_of(Function.Sites, [](const SiteSummary &Site) {
            return Site.Seen.Occurrences != 0;
          }))
        Observed.emplace(Key(Function.Where.File, Function.Name), &Function);

  for (FunctionSummary &Function : Fresh.Functions)
    for (const auto &[Name, Former] : llvm::make_range(
             Observed.equal_range({Function.Where.File, Function.Name})))
      carry(*Former, Function);
}

} // namespace clang::tidy::logtidy
