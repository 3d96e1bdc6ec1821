//===--- Explanation.cpp - The output of logtidy explain ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "report/Explanation.h"
#include "report/LogProfile.h"
#include "report/SiteList.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

namespace clang::tidy::logtidy::cli {

namespace {

class Explainer {
public:
  Explainer(const Inventory &All, const ListedStatement &Log, StringRef Folder,
            raw_ostream &OS)
      : All(All), Log(Log), Result(All.fateOf(Log)), Folder(Folder), OS(OS) {}

  void heading() {
    const Location &Where = Log.Statement->Where;
    OS << place(Where) << ':' << Where.Column << ": "
       << describeStatement(*Log.Statement) << '\n';
  }
  void observation();
  void repeats();
  void otherCheck(StringRef Check, bool IsOn);

private:
  std::string place(const Location &Where) const {
    return printable(displayPath(Where.File, Folder)) + ":" +
           std::to_string(Where.Line);
  }
  /// The place is left out if it is the log's own.
  std::string sentence(const Location &Where, StringRef Text) const {
    const bool IsElsewhere = Where.Line != 0 && Where != Log.Statement->Where;
    return printable(Text) + (IsElsewhere ? " (" + place(Where) + ")" : "");
  }
  void condition(const RepeatAssessment &A, Requirement Condition);
  StringRef whyNot(StringRef Check) const;

  const Inventory &All;
  const ListedStatement &Log;
  const Fate Result;
  StringRef Folder;
  raw_ostream &OS;
};

} // namespace

void Explainer::condition(const RepeatAssessment &A, Requirement Condition) {
  constexpr unsigned NameWidth = 14;
  constexpr unsigned AnswerWidth = 9;
  SmallVector<const Rule *> Applied;
  llvm::copy_if(A.Rules, std::back_inserter(Applied),
                [&](const Rule *R) { return R->Condition == Condition; });
  llvm::sort(Applied, [](const Rule *Left, const Rule *Right) {
    return std::pair(Left->Does, Left) < std::pair(Right->Does, Right);
  });
  // Whether it is a log needs no evidence, and what never repeats has no more.
  if (Applied.empty() ||
      (Condition == Requirement::Standing && A.Facts.Hot.no()))
    return;
  static constexpr StringRef Answers[] = {"no", "unknown", "yes", "unknown",
                                          "yes"};
  const Rule::Effect Strongest = Applied.front()->Does;
  StringRef Name = nameOf(Condition);
  StringRef Answer = Answers[Strongest];
  const auto Row = [&](const LocatedNote &Note) {
    OS << "  " << llvm::left_justify(std::exchange(Name, ""), NameWidth)
       << llvm::left_justify(std::exchange(Answer, ""), AnswerWidth)
       << sentence(Note.Where, Note.Text) << '\n';
  };
  for (const Rule *R : Applied)
    if (R->Does != Rule::Support ||
        (Strongest != Rule::Veto &&
         !(Condition == Requirement::Hot && A.Facts.Path)))
      Row(A.describe(*R));
  if (Condition != Requirement::Hot || !A.Facts.Path || Strongest == Rule::Veto)
    return;
  const std::vector<LocatedNote> Path = All.program().explain(*A.Facts.Path);
  llvm::for_each(ArrayRef(Path).drop_back(A.Facts.Hot.unknown() ? 1 : 0), Row);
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
  OS << "  first at " << place(Seen.FirstAt) << ": "
     << printable(Seen.FirstLine) << '\n';
  for (const Location &Rival : Seen.Rivals)
    OS << "  these lines fit " << place(Rival) << " just as well\n";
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

StringRef Explainer::whyNot(StringRef Check) const {
  const StatementSummary &Statement = *Log.Statement;
  if (Check == OutOfScopeName)
    return llvm::all_of(Statement.Template,
                        [](const TextPiece &Piece) {
                          return Piece.Is == TextPiece::Literal;
                        })
               ? "it prints no value"
               : "no path was found on which a value that it prints is "
                 "missing, or a NOLINT covers it";
  if (Check == OnceMisuseName)
    return Log.Site->Guard == GuardKind::Limiter
               ? "no fault was found in its guard, or a NOLINT covers it"
               : "it has no once-guard";
  if (Statement.Severity != Level::Info &&
      Statement.Severity != Level::Unlevelled)
    return "its level is not INFO";
  const bool RunsAtStartUp = llvm::any_of(
      All.program().sitesAt(Statement.Where), [&](SiteInstance Instance) {
        return All.program().whyStartUp(Instance.Node,
                                        InMain | InSetUp | InSetUpLoop);
      });
  return RunsAtStartUp ? "it runs at start-up, but does not begin a run of "
                         "dumps, defaults or narration that every start prints"
                       : "no start-up code leads to it";
}

void Explainer::otherCheck(StringRef Check, bool IsOn) {
  OS << Check << '\n';
  const auto *Found = llvm::find_if(
      Result.Findings, [&](const Finding *F) { return F->Check == Check; });
  if (Found == Result.Findings.end()) {
    OS << "  not reported: "
       << (IsOn ? whyNot(Check) : "the check is off; --checks turns it on")
       << '\n';
    return;
  }
  const Finding &F = **Found;
  OS << "  " << printable(F.Message) << '\n';
  for (const Remark &Note : F.Notes)
    OS << "    " << sentence(Note.Where, Note.Text) << '\n';
  OS << "  reported at " << nameOf(F.Certainty) << " confidence [" << F.Rule
     << "]\n";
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
