//===--- PrintRules.cpp - Writes the manual's page of rules ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "policy/Checks.h"
#include "policy/Convention.h"
#include "policy/Judgements.h"
#include "policy/RepeatRules.h"
#include "policy/Suppression.h"
#include "llvm/Support/raw_ostream.h"

using namespace clang::tidy::logtidy;

static constexpr llvm::StringLiteral Introduction = R"(# Rules

This page is generated from the tables in `lib/policy/`. `logtidy explain` and `logtidy sites` name
these rules, and so does the `rule` of a finding in a JSON report. In the sentences, "it" is the log
statement, or *site*. `X` stands for the variable, function or test that `explain` quotes, and "this"
for the code that it points at.

The first *veto* that holds makes a site silent. Otherwise the first *doubt* makes it `low`. Otherwise
it is `high`, under the last *support* that holds. A *weight* only ranks the `low` findings.

## Repeats

[Repeated logs](repeats.md) describes the conditions.
A site that [a log](logs.md) shows to repeat is `observed`, under the first rule for *seen* that holds,
unless a veto says that it is no log. A *caveat* puts its fix on a note.
)";

static constexpr llvm::StringLiteral Heading = R"(
| Rule | Condition | Effect | It holds when |
|---|---|---|---|
)";

/// What stands for the `{}` in the sentence of \p R.
static llvm::StringRef subjectOf(const RepeatRule &R) {
  if (R.About == &RepeatFacts::Hot)
    return R.Does == Rule::Support
               ? "a loop, a recursion, a kernel or an entry point leads to it"
               : "its function has no caller in sight";
  return R.About == &RepeatFacts::Limited ? "a guard" : "`X`";
}

static llvm::StringRef subjectOf(const Rule &R) {
  return R.Condition == Requirement::AtStartUp
             ? "`main`, a constructor or a function that is named for set-up "
               "leads to it"
             : "`X`";
}

template <typename Row>
static void printRow(const Row &R, llvm::raw_ostream &OS) {
  static constexpr llvm::StringRef Effects[] = {"veto", "doubt", "support",
                                                "weight", "caveat"};
  OS << "| `" << R.Id << "` | " << nameOf(R.Condition) << " | "
     << Effects[R.Does] << " | "
     << R.describe({Truth::Yes, {}, subjectOf(R).str()}, {}).Text << " |\n";
}

int main() {
  llvm::raw_ostream &OS = llvm::outs();
  OS << Introduction << Heading;
  for (const RepeatRule &R : repeatRules())
    printRow(R, OS);
  OS << "\nA repeat that the rules let through is still silent if the user has "
        "turned it off.\n\n"
        "| Rule | It holds when |\n|---|---|\n";
  for (const Suppression &Why : suppressed::All)
    OS << "| `" << Why.Id << "` | " << Why.Sentence << " |\n";
  for (const CheckInfo &Check : allChecks()) {
    const std::vector<const Rule *> Rules = rulesOf(Check.Name);
    if (!Rules.empty())
      OS << "\n## " << Check.Name << '\n' << Heading;
    for (const Rule *R : Rules)
      printRow(*R, OS);
  }
  OS << "\n## Every check\n\nIn the command, a finding is also `low`, under "
        "the "
        "rule `"
     << convention::Id << "`, if\n"
     << convention::Sentence << ".\nThat takes a logger with no entry, and "
     << convention::MinFindings << " findings of one check in "
     << convention::MinFiles << " files.\n";
}
