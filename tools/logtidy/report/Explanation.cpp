//===--- Explanation.cpp - The output of logtidy explain ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "report/Explanation.h"
#include "policy/Convention.h"
#include "policy/RepeatVerdict.h"
#include "report/LogProfile.h"
#include "report/SiteList.h"
#include "support/Printable.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

namespace clang::tidy::logtidy::cli {

/// What a user who disagrees with \p Applied can configure. It may be empty.
static StringRef hintFor(const Rule &Applied) {
  const StringRef Id = Applied.Id;
  if (Id == "program-output" || Id == "maybe-output")
    return "an entry in logtidy.Loggers makes a printing function a logger";
  if (Id == "not-hot" || Id == "outside-caller" || Id == "no-evidence")
    return "if it runs for every layer or step, name it or a caller in "
           "logtidy.EntryPoints";
  if (Id == "dispatch" || Id == "changing-path")
    return "if it runs for every layer or step, name it in logtidy.EntryPoints";
  return llvm::StringSwitch<StringRef>(Id)
      .Case("tracing",
            "logtidy.FallbackWording adds phrases for a lost capability")
      .Case("cold", "[[clang::annotate(\"logtidy.hot\")]] makes a function "
                    "hot, even in a test")
      .Case("ineffective-guard", "a log that is older than the guard proves "
                                 "nothing; run the program again")
      .Case("several-sites", "a file and line in the log's prefix would tell "
                             "the statements apart")
      .Case("uniform-passes", "a '-NAME' in logtidy.EntryPoints, or "
                              "[[clang::annotate(\"logtidy.cold\")]], takes a "
                              "function out of per-layer code")
      .Default("");
}

namespace {

class Explainer {
public:
  Explainer(const Inventory &All, const ListedStatement &Log, StringRef Folder,
            raw_ostream &OS)
      : All(All), Log(Log), Result(All.fateOf(Log)), Folder(Folder), OS(OS) {}

  void heading() {
    const Location &Where = Log.Statement->Where;
    OS << describePlace(Where, Folder) << ':' << Where.Column << ": "
       << describeStatement(*Log.Statement) << '\n';
  }
  void observation();
  void repeats();
  void otherCheck(StringRef Check, bool IsOn);

private:
  /// The place is left out if it is the log's own.
  std::string sentence(const Location &Where, StringRef Text) const {
    const bool IsElsewhere = Where.Line != 0 && Where != Log.Statement->Where;
    return printable(Text) +
           (IsElsewhere ? " (" + describePlace(Where, Folder) + ")" : "");
  }
  /// Lists \p Reasons, which bear on one condition, the strongest first.
  void rows(ArrayRef<Reason> Reasons);
  void condition(const RepeatAssessment &A, Requirement Condition);

  const Inventory &All;
  const ListedStatement &Log;
  const Fate Result;
  StringRef Folder;
  raw_ostream &OS;
};

} // namespace

void Explainer::rows(ArrayRef<Reason> Reasons) {
  // Each is two more than its longest entry: "lacks a value" and "unknown".
  constexpr unsigned NameWidth = 15;
  constexpr unsigned AnswerWidth = 9;
  static constexpr StringRef Answers[] = {"no", "unknown", "yes", "unknown",
                                          "yes"};
  StringRef Name = nameOf(Reasons.front().Applied->Condition);
  StringRef Answer = Answers[Reasons.front().Applied->Does];
  for (const Reason &Next : Reasons)
    OS << "  " << llvm::left_justify(std::exchange(Name, ""), NameWidth)
       << llvm::left_justify(std::exchange(Answer, ""), AnswerWidth)
       << sentence(Next.Says.Where, Next.Says.Text) << '\n';
}

/// Those of \p Reasons that bear on \p Condition, the strongest first. A veto
/// leaves the supports out.
static std::vector<Reason> bearingOn(Requirement Condition,
                                     std::vector<Reason> Reasons) {
  llvm::erase_if(Reasons, [&](const Reason &R) {
    return R.Applied->Condition != Condition;
  });
  llvm::sort(Reasons, [](const Reason &Left, const Reason &Right) {
    return std::pair(Left.Applied->Does, Left.Applied) <
           std::pair(Right.Applied->Does, Right.Applied);
  });
  if (!Reasons.empty() && Reasons.front().Applied->Does == Rule::Veto)
    llvm::erase_if(Reasons, [](const Reason &R) {
      return R.Applied->Does == Rule::Support;
    });
  return Reasons;
}

void Explainer::condition(const RepeatAssessment &A, Requirement Condition) {
  std::vector<Reason> Reasons;
  for (const RepeatRule *R : A.Rules)
    Reasons.push_back({R, A.describe(*R)});
  Reasons = bearingOn(Condition, std::move(Reasons));
  // Whether it is a log needs no evidence, and what never repeats has no more.
  if (Reasons.empty() ||
      (Condition == Requirement::Standing && A.Facts.Hot.no()))
    return;
  // The path says more than the sentence of the rule that it supports.
  if (const Rule *Last = Reasons.back().Applied;
      Condition == Requirement::Hot && A.Facts.Path &&
      Reasons.front().Applied->Does != Rule::Veto) {
    if (Last->Does == Rule::Support)
      Reasons.pop_back();
    const std::vector<LocatedNote> Path = All.program().explain(*A.Facts.Path);
    for (const LocatedNote &Step :
         ArrayRef(Path).drop_back(A.Facts.Hot.unknown() ? 1 : 0))
      Reasons.push_back({Last, Step});
  }
  rows(Reasons);
}

void Explainer::observation() {
  const Observation &Seen = Log.Site->Seen;
  OS << "\nin the log\n";
  if (!Seen) {
    OS << "  no line matches it\n";
    return;
  }
  OS << "  " << describeCounts(Seen) << '\n';
  if (Seen.MostCopies > 1)
    OS << llvm::formatv(
        "  one process printed the same message {0:N} times{1}\n",
        Seen.MostCopies, Seen.IsRepeat ? "" : ", which is below --min-repeats");
  else if (Seen.Occurrences > 1)
    OS << "  no process printed the same message twice\n";
  if (Seen.Processes > 1)
    OS << llvm::formatv("  {0:N} processes printed the same message\n",
                        Seen.Processes);
  if (isOncePerProcess(Seen))
    OS << "  " << FirstRankAdvice << '\n';
  OS << "  first at " << describePlace(Seen.FirstAt, Folder) << ": "
     << printable(Seen.FirstLine) << '\n';
  for (const Location &Rival : Seen.Rivals)
    OS << "  these lines fit " << describePlace(Rival, Folder)
       << " just as well\n";
}

void Explainer::repeats() {
  OS << '\n' << PerLayerName << ", " << HotLoopName << '\n';
  if (!Result.Repeat) {
    OS << "  not reported: both checks are off\n";
    return;
  }
  const RepeatAssessment &A = *Result.Repeat;
  // The facts of a site that is exempt were never gathered.
  const bool IsExempt = A.Facts.Exempt != Exemption::None;
  for (const Requirement Condition : AllRequirements)
    if (!IsExempt || Condition == A.Decisive->Condition)
      condition(A, Condition);
  if (A.Outcome == Confidence::Observed)
    condition(A, Requirement::Seen);

  if (llvm::any_of(Result.Findings, [&](const Finding *F) {
        return F->Check == A.Check && F->Rule == convention::Id;
      })) {
    OS << "  reported by " << A.Check << " at low confidence ["
       << convention::Id << "]: " << convention::Sentence << '\n';
    return;
  }
  if (Result.Suppressed)
    OS << "  not reported [" << Result.Suppressed->Id
       << "]: " << Result.Suppressed->Sentence << '\n';
  else if (A.Outcome == Confidence::Silent)
    OS << "  not reported [" << A.Decisive->Id << "]\n";
  else
    OS << "  reported by " << A.Check << " at " << nameOf(A.Outcome)
       << " confidence [" << A.Decisive->Id << "]\n";
  if (!Result.Suppressed && A.Outcome == Confidence::Low)
    OS << "  hint: 'check --confidence=low' shows it, as does "
          "'logtidy.Confidence: low'\n";
  if (const StringRef Hint = hintFor(*A.Decisive); !Hint.empty())
    OS << "  hint: " << Hint << '\n';
  if (!Result.Suppressed && A.Outcome >= Confidence::High)
    OS << "  hint: a NOLINT(" << A.Check
       << ") comment, or a baseline, hides it\n";
}

void Explainer::otherCheck(StringRef Check, bool IsOn) {
  OS << '\n' << Check << '\n';
  if (!IsOn) {
    OS << "  not reported: the check is off; --checks turns it on\n";
    return;
  }
  const Judgement Rules = All.judgementOf(Log, Check);
  std::set<Requirement> Conditions;
  for (const Reason &R : Rules.Reasons)
    Conditions.insert(R.Applied->Condition);
  for (const Requirement Condition : Conditions)
    rows(bearingOn(Condition, Rules.Reasons));

  const auto *Found = llvm::find_if(
      Result.Findings, [&](const Finding *F) { return F->Check == Check; });
  if (Found != Result.Findings.end()) {
    const Finding &F = **Found;
    OS << "  " << printable(F.Message) << '\n';
    for (const Remark &Note : F.Notes)
      OS << "    " << sentence(Note.Where, Note.Text) << '\n';
    OS << "  reported at " << nameOf(F.Certainty) << " confidence [" << F.Rule
       << "]\n";
  } else if (Rules.outcome() == Confidence::Silent) {
    OS << "  not reported [" << Rules.decisive()->Applied->Id << "]\n";
  } else {
    OS << "  not reported: a NOLINT comment, an excluded path or the header "
          "filter hides it\n";
  }
}

void printExplanation(const Inventory &All, const ListedStatement &Log,
                      const std::set<std::string> &Checks, bool HasRun,
                      StringRef Folder, raw_ostream &OS) {
  Explainer Explain(All, Log, Folder, OS);
  Explain.heading();
  if (HasRun)
    Explain.observation();
  Explain.repeats();
  for (const CheckInfo &Check : allChecks())
    if (familyOf(Check.Name) != HotLoopName)
      Explain.otherCheck(Check.Name, Checks.count(Check.Name.str()));
}

} // namespace clang::tidy::logtidy::cli
