//===--- Reporter.cpp - Turns findings into diagnostics -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "tidy/Reporter.h"
#include "tidy/Actions.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

namespace clang::tidy::logtidy {
namespace {

/// NoLintDirectiveHandler answers only for a live diagnostic. This takes the
/// place of the real consumer for the length of one.
class NoLintProbe : public DiagnosticConsumer {
public:
  NoLintProbe(NoLintDirectiveHandler &Handler, StringRef Check)
      : Handler(Handler), Check(Check) {}

  void HandleDiagnostic(DiagnosticsEngine::Level Severity,
                        const Diagnostic &Info) override {
    SmallVector<tooling::Diagnostic, 1> Unbalanced;
    Suppressed =
        Handler.shouldSuppress(Severity, Info, Check, Unbalanced,
                               /*AllowIO=*/true, /*EnableNoLintBlocks=*/true);
  }
  bool IncludeInDiagnosticCounts() const override { return false; }

  bool Suppressed = false;

private:
  NoLintDirectiveHandler &Handler;
  StringRef Check;
};

} // namespace

/// From \p Start to the end of the expression that begins there.
static SourceRange extentOfLog(SourceLocation Start, const SourceManager &SM,
                               const LangOptions &Language) {
  SourceRange Extent = Start;
  int Depth = 0;
  while (const std::optional<Token> Next =
             Lexer::findNextToken(Extent.getEnd(), SM, Language)) {
    Depth += Next->isOneOf(tok::l_paren, tok::l_brace) -
             Next->isOneOf(tok::r_paren, tok::r_brace);
    if (Depth < 0 || Next->is(tok::eof) || (Depth == 0 && Next->is(tok::semi)))
      break;
    Extent.setEnd(Next->getLocation());
  }
  return Extent;
}

bool Reporter::isSuppressed(StringRef Check, SourceLocation Loc,
                            const SourceManager &SM) {
  DiagnosticsEngine &Engine = SM.getDiagnostics();
  DiagnosticConsumer *Real = Engine.getClient();
  std::unique_ptr<DiagnosticConsumer> Owned = Engine.takeClient();
  NoLintProbe Probe(NoLints, Check);
  Engine.setClient(&Probe, /*ShouldOwnClient=*/false);
  Engine.Report(
      Loc, Engine.getCustomDiagID(DiagnosticsEngine::Remark, "NOLINT probe"));
  Engine.setClient(Real, /*ShouldOwnClient=*/Owned.release() != nullptr);
  return Probe.Suppressed;
}

bool Reporter::passesLineFilter(SourceLocation Loc,
                                const SourceManager &SM) const {
  const std::vector<FileFilter> &Filters =
      Context.getGlobalOptions().LineFilter;
  const unsigned Line = SM.getSpellingLineNumber(Loc);
  for (const FileFilter &Filter : Filters)
    if (SM.getFilename(Loc).ends_with(Filter.Name))
      return Filter.LineRanges.empty() ||
             llvm::any_of(Filter.LineRanges, [&](const auto &Range) {
               return Range.first <= Line && Line <= Range.second;
             });
  return Filters.empty();
}

void Reporter::add(StringRef Check, Diagnosis F) {
  Queue.emplace_back(Check, std::move(F));
}

void Reporter::flush(const SourceManager &SM) {
  // A fix on a note is applied only together with those on warnings, so it can
  // rely on their includes. The reverse does not hold.
  for (const bool OnNote : {false, true})
    for (auto &[Check, F] : Queue)
      if (F.Advice.empty() != OnNote)
        emit(Check, F, SM);
  Queue.clear();
}

void Reporter::emit(StringRef Check, Diagnosis &F, const SourceManager &SM) {
  if (const FixItHint &Include = F.Repair.Include;
      F.Repair && !Include.isNull()) {
    const bool StandsAlone = !TheHost.AppliesAllFixes || TheHost.JudgesLater ||
                             !passesLineFilter(F.Loc, SM) ||
                             isSuppressed(Check, F.Loc, SM);
    if (StandsAlone ||
        AddedIncludes
            .emplace(Include.RemoveRange.getBegin(), Include.CodeToInsert)
            .second)
      F.Repair.Edits.push_back(Include);
  }

  const ArrayRef<FixItHint> Edits =
      TheHost.OffersActions ? ArrayRef<FixItHint>() : F.Repair.Edits;
  const auto AddNote = [&](SourceLocation Loc, const Twine &Text,
                           ArrayRef<FixItHint> Hints = {}) {
    Context.diag(Check, Loc, "%0", DiagnosticIDs::Note) << Text.str() << Hints;
  };
  {
    const DiagnosticBuilder Warning = Context.diag(Check, F.Loc, "%0");
    Warning << F.Message << (F.Advice.empty() ? Edits : ArrayRef<FixItHint>());
    if (TheHost.UnderlinesRanges)
      Warning << extentOfLog(F.Loc, SM, Context.getLangOpts());
  }
  for (const Diagnosis::Note &Note : F.Notes)
    AddNote(Note.Loc, Note.Text);
  if (!F.Advice.empty())
    AddNote(F.Loc, F.Advice, Edits);
  if (!F.Repair.Obstacle.empty())
    AddNote(F.Loc, "no fix is offered: " + F.Repair.Obstacle);
  if (!TheHost.OffersActions)
    return;
  if (F.Repair)
    AddNote(F.Loc, F.Title + (F.Advice.empty() ? "" : CheckFirstSuffix),
            F.Repair.Edits);
  AddNote(F.Loc, NoLintPrefix + Check,
          noLintFor(Check, F.Loc, SM, Context.getLangOpts()));
}

} // namespace clang::tidy::logtidy
