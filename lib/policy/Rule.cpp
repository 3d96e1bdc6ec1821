//===--- Rule.cpp - What all tables of rules share ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "policy/Rule.h"

namespace clang::tidy::logtidy {

llvm::StringRef nameOf(Requirement Condition) {
  static constexpr llvm::StringLiteral Names[] = {
      "is a log",   "hot",   "text repeats",  "goes on",  "unlimited",
      "standing",   "seen",  "lacks a value", "feasible", "misleads",
      "is a guard", "fails", "routine INFO",  "noise",    "at start-up"};
  return Names[static_cast<size_t>(Condition)];
}

bool Rule::overrules(const Rule *Earlier) const {
  return !Earlier || Does < Earlier->Does ||
         (Does == Support && Earlier->Does == Support);
}

Confidence Rule::outcome() const {
  if (Does == Support)
    return Confidence::High;
  return Does == Veto ? Confidence::Silent : Confidence::Low;
}

LocatedNote Rule::describe(const Fact &Subject, const Location &Log) const {
  const auto [Before, After] = Sentence.split("{}");
  return {Subject.Where.Line != 0 ? Subject.Where : Log,
          Sentence.contains("{}") ? (Before + Subject.Subject + After).str()
                                  : Before.str()};
}

const Reason *Judgement::decisive() const {
  const Reason *Found = nullptr;
  for (const Reason &Next : Reasons)
    if (Next.Applied->overrules(Found ? Found->Applied : nullptr))
      Found = &Next;
  return Found;
}

Confidence Judgement::outcome() const {
  const Reason *Found = decisive();
  return Found ? Found->Applied->outcome() : Confidence::Silent;
}

} // namespace clang::tidy::logtidy
