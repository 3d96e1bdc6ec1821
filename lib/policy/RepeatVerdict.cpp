//===--- RepeatVerdict.cpp - The words of a finding of a repeat -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "policy/RepeatVerdict.h"
#include "llvm/Support/FormatVariadic.h"

namespace clang::tidy::logtidy {

static std::string occasionOf(const Program &P, const RepeatAssessment &A) {
  const std::optional<Program::CallPath> &Path = A.Facts.Path;
  if (A.Check == PerLayerName)
    return std::string("for every ") +
           nameOf(Path && A.Facts.UniformPasses.no()
                      ? P.registrationOf(Path->first().Node)->Runs
                      : Cadence::Layer);
  if (A.Facts.Hot.unknown())
    return "on every call";
  if (A.Facts.isIn(IsKernel) ||
      (Path && P.node(Path->first().Node).is(IsKernel)))
    return "for every thread";
  if (Path && Path->first().Because == Reach::Cause::Recursion)
    return "on every recursive call";
  return "on every pass of a loop";
}

static std::vector<LocatedNote> notesOn(const Program &P,
                                        const RepeatAssessment &A) {
  std::vector<LocatedNote> Notes;
  if (const SiteSummary &Site = *A.Instance.Site; Site.After.Repeats)
    Notes.push_back({Site.Loop, "it is printed again by this loop"});
  const std::optional<Program::CallPath> &Path = A.Facts.Path;
  if (!Path)
    return Notes;
  llvm::append_range(Notes, P.explain(*Path));
  // Seeing the loop over the layers is more convincing than a name.
  if (A.Check == PerLayerName && Path->first().Because == Reach::Cause::Role &&
      !P.registrationOf(Path->first().Node)) {
    const auto Loop =
        P.whyHot(Path->first().Node, Heat::Loop, setOf(Signal::None));
    if (Loop &&
        !P.whyHot(Loop->first().Caller, Heat::PerLayer, setOf(Signal::None))) {
      Notes.pop_back();
      llvm::append_range(Notes, P.explain(*Loop));
    }
  }
  return Notes;
}

std::string describeCounts(const Observation &Seen) {
  std::string Text =
      Seen.Occurrences == 1
          ? "printed once"
          : llvm::formatv("printed {0:N} times", Seen.Occurrences).str();
  if (Seen.Occurrences > 1)
    Text += llvm::formatv(", in {0:N} distinct form{1}", Seen.Distinct,
                          Seen.Distinct == 1 ? "" : "s");
  return Text;
}

static Verdict describeObserved(const Program &P, const RepeatAssessment &A,
                                llvm::StringRef Remedy) {
  Verdict Result;
  Result.Check = A.Check;
  Result.Rule = A.Decisive->Id;
  Result.Certainty = Confidence::Observed;
  Result.Seen = &A.Instance.Site->Seen;
  const Fact &Guard = A.Facts.Limited;
  Result.Message = "this message was " + describeCounts(*Result.Seen) + "; " +
                   (Guard.yes() ? "its guard does not work" : Remedy.str());
  for (const Location &Rival : Result.Seen->Rivals)
    Result.Notes.push_back(
        {Rival, "those lines fit this statement just as well"});
  if (Guard.yes())
    Result.Notes.push_back(
        {Guard.Where,
         "this was to limit it, unless the log is older than the code"});
  if (A.Facts.Hot.yes())
    llvm::append_range(Result.Notes, notesOn(P, A));
  // What the code shows by itself needs no word from the log.
  if (A.Decisive->Does == Rule::Caveat && A.FromCode != Confidence::High)
    Result.Caveat =
        A.describe(*A.Decisive).Text + "; if that is no objection, guard it";
  return Result;
}

Verdict describeRepeat(const Program &P, const RepeatAssessment &A,
                       llvm::StringRef Remedy) {
  if (A.Outcome == Confidence::Observed)
    return describeObserved(P, A, Remedy);
  const bool IsLow = A.Outcome == Confidence::Low;
  Verdict Result{A.Check.str(),
                 A.Decisive->Id.str(),
                 (llvm::Twine("this message ") +
                  (IsLow ? "may repeat " : "repeats ") + occasionOf(P, A) +
                  "; " + Remedy)
                     .str(),
                 notesOn(P, A),
                 A.Outcome,
                 A.Rank};
  if (IsLow) {
    const LocatedNote Doubt = A.describe(*A.Decisive);
    if (!Result.Notes.empty() &&
        llvm::StringRef(Doubt.Text).starts_with(Result.Notes.back().Text))
      Result.Notes.pop_back();
    Result.Notes.push_back(asDoubt(Doubt));
    Result.Caveat =
        "guard it, if a run shows that it repeats and each line is no news";
  }
  return Result;
}

} // namespace clang::tidy::logtidy
