//===--- Inventory.cpp - Every log statement, and its fate ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "results/Inventory.h"
#include "policy/StartupPolicy.h"
#include "results/Conclusion.h"

namespace clang::tidy::logtidy::cli {

std::vector<ListedStatement>
listStatements(ArrayRef<const UnitSummary *> Units) {
  std::map<std::tuple<StringRef, unsigned, unsigned>, ListedStatement> ByPlace;
  for (const UnitSummary *Unit : Units)
    for (const FunctionSummary &Function : Unit->Functions)
      for (const SiteSummary &Site : Function.Sites)
        for (const StatementSummary &Log : Site.Statements)
          ByPlace.try_emplace(
              {Log.Where.File, Log.Where.Line, Log.Where.Column},
              ListedStatement{&Log, &Site});
  const auto Sorted = llvm::make_second_range(ByPlace);
  return {Sorted.begin(), Sorted.end()};
}

std::string textOf(const StatementSummary &Statement) {
  std::string Text;
  for (const TextPiece &Piece : Statement.Template)
    Text += Piece.Text.empty() ? "{}" : Piece.Text;
  return Text;
}

Inventory::Inventory(ArrayRef<UnitResult> All,
                     const std::set<std::string> &Checks)
    : Results(llvm::make_pointer_range(All).begin(),
              llvm::make_pointer_range(All).end()),
      Whole(summariesOf(Results)),
      Statements(listStatements(summariesOf(Results))),
      Findings(conclude(Whole, Results)) {
  llvm::erase_if(Findings, std::mem_fn(&Finding::IsFiltered));
  for (const StringRef Check : {PerLayerName, HotLoopName})
    if (Checks.count(Check.str()))
      RepeatChecks.emplace_back(Check);
  for (const Finding &F : Findings)
    FindingsAt.emplace(F.Where.tie(), &F);
  for (const UnitResult *Result : Results)
    for (const Remark &Entry : Result->Suppressed)
      for (const Suppression &Why : suppressed::All)
        if (Why.Id == Entry.Text)
          Suppressions.try_emplace(Entry.Where.tie(), &Why);
}

Judgement Inventory::judgementOf(const ListedStatement &Log,
                                 StringRef Check) const {
  std::optional<Judgement> Best;
  // A check may judge each statement, or the message as a whole.
  for (const Location &Where : {Log.Statement->Where, Log.Site->Where}) {
    for (const UnitResult *Result : Results)
      for (const Judgement &J : Result->Judgements)
        if (J.Log == Where && checkOf(J) == Check &&
            (!Best || J.outcome() > Best->outcome()))
          Best = J;
    if (Best || Check == OutOfScopeName)
      break;
  }
  if (!Best)
    return judgeUnsuspected(Check, Log.Statement->Where);
  for (const UnitResult *Result : Results) {
    for (const Candidate &C : Result->Candidates) {
      if (C.Condition && C.Draft.Check == Check && C.Draft.Where == Best->Log) {
        llvm::append_range(Best->Reasons,
                           assessStartup(Whole, *C.Condition).Rules.Reasons);
        return *Best;
      }
    }
  }
  return *Best;
}

Fate Inventory::fateOf(const ListedStatement &Log) const {
  Fate Result;
  // A repeat or a broken guard is reported at the first statement of its
  // message.
  const Location &Own = Log.Statement->Where;
  const Location &First = Log.Site->Where;
  const auto IsRepeat = [](const Finding *F) {
    return familyOf(F->Check) == HotLoopName;
  };
  for (const auto &[Where, F] :
       llvm::make_range(FindingsAt.equal_range(Own.tie())))
    Result.Findings.push_back(F);
  if (Own != First)
    for (const auto &[Where, F] :
         llvm::make_range(FindingsAt.equal_range(First.tie())))
      if (IsRepeat(F) || F->Check == OnceMisuseName)
        Result.Findings.push_back(F);

  Result.Repeat = assessRepeat(Whole, Own, RepeatChecks);
  if ((!Result.Repeat || Result.Repeat->Outcome != Confidence::Silent) &&
      llvm::none_of(Result.Findings, IsRepeat)) {
    const auto Found = Suppressions.find(First.tie());
    Result.Suppressed =
        Found == Suppressions.end() ? &suppressed::ByFilter : Found->second;
  }
  if (Result.Findings.empty()) {
    Result.Rule =
        Result.Suppressed ? Result.Suppressed->Id : Result.Repeat->Decisive->Id;
  } else {
    Result.Outcome = Result.Findings.front()->Certainty;
    Result.Rule = Result.Findings.front()->Rule;
  }
  return Result;
}

} // namespace clang::tidy::logtidy::cli
