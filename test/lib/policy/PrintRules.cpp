//===--- PrintRules.cpp - Writes the manual's page of rules ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "policy/Rules.h"
#include "policy/Suppression.h"
#include "llvm/Support/raw_ostream.h"

using namespace clang::tidy::logtidy;

static constexpr llvm::StringLiteral Introduction = R"(# Rules

This page is generated from `lib/policy/RepeatRules.def`. `logtidy explain` and `logtidy sites` name
these rules, and so does the `rule` of a finding in a JSON report. [Repeated logs](repeats.md)
describes the conditions.

The first *veto* that holds makes a site silent. Otherwise the first *doubt* makes it `low`. Otherwise
it is `high`, under the last *support* that holds. A *weight* only ranks the `low` findings.

A site that [a log](logs.md) shows to repeat is `observed`, under the first rule for *seen* that holds,
unless a veto says that it is no log. A *caveat* puts its fix on a note.

| Rule | Condition | Effect | It holds when |
|---|---|---|---|
)";

/// What stands for the `{}` in the sentence of \p R.
static llvm::StringRef subjectOf(const Rule &R) {
  if (R.About == &RepeatFacts::Hot)
    return R.Does == Rule::Support
               ? "a loop, a recursion, a kernel or an entry point leads to it"
               : "its function has no caller in sight";
  if (R.About == &RepeatFacts::Limited)
    return "a guard";
  if (R.About == &RepeatFacts::TestChanges ||
      R.About == &RepeatFacts::TestsData)
    return "its test";
  if (R.About == &RepeatFacts::TextVaries ||
      R.About == &RepeatFacts::Presumption)
    return "a value";
  return R.About == &RepeatFacts::Function ? "its function"
                                           : "a function on the way";
}

int main() {
  static constexpr llvm::StringRef Effects[] = {"veto", "doubt", "support",
                                                "weight", "caveat"};
  llvm::raw_ostream &OS = llvm::outs();
  OS << Introduction;
  for (const Rule &R : repeatRules()) {
    const auto [Before, After] = R.Sentence.split("{}");
    OS << "| `" << R.Id << "` | " << nameOf(R.Condition) << " | "
       << Effects[R.Does] << " | " << Before
       << (R.Sentence.contains("{}") ? subjectOf(R) : "") << After << " |\n";
  }
  OS << "\nA repeat that the rules let through is still silent if the user has "
        "turned it off.\n\n"
        "| Rule | It holds when |\n|---|---|\n";
  for (const Suppression &Why : suppressed::All)
    OS << "| `" << Why.Id << "` | " << Why.Sentence << " |\n";
}
