//===--- Analysis.h - What all checks share for one unit --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_TIDY_ANALYSIS_H
#define LOGTIDY_TIDY_ANALYSIS_H

#include "ast/Locations.h"
#include "facts/Message.h"
#include "index/Excerpt.h"
#include "policy/Suppression.h"
#include "printing/Printing.h"
#include "solver/Program.h"
#include "tidy/Reporter.h"
#include "tidy/Settings.h"
#include <memory>

namespace clang::tidy::logtidy {

class Summarizer;

/// The analysis of one translation unit. Each part is built on first use.
class Analysis {
public:
  /// The one that the checks of \p Context share. An editor works on several
  /// files at once, each with a context of its own.
  static std::shared_ptr<Analysis> sharedBy(ClangTidyContext &Context);

  explicit Analysis(ClangTidyContext &Context);
  ~Analysis();

  const Host &host() const { return TheHost; }
  const Settings &settings() const { return Options; }
  bool isEnabled(StringRef Check) const {
    return Context.isCheckEnabled(Check);
  }

  /// Must be called before what follows.
  void attach(ASTContext &AST, Preprocessor &PP);

  const LogUnit &unit();
  PrintAnalysis &printer();
  const Locator &locator() const { return *Locations; }
  ArrayRef<MessageInstances> messages();
  /// The notes that show how several threads come to run \p B, if they do.
  std::optional<std::vector<Diagnosis::Note>> whyShared(const Body &B);

  bool isSuppressed(StringRef Check, SourceLocation Loc) {
    return Output.isSuppressed(Check, Loc, AST->getSourceManager());
  }
  /// Tells a host that keeps a list of sites why the one at \p Where is left
  /// out.
  void noteSuppression(const Location &Where, const Suppression &Why) const;
  /// Tells such a host what the rules say of a log. Returns whether they leave
  /// something to report.
  bool admit(const Judgement &Rules) const;
  /// A fact that holds of \p Subject, at \p Loc.
  Fact factAt(SourceLocation Loc, std::string Subject = {}) const {
    return {Truth::Yes, Locations->locate(Loc), std::move(Subject)};
  }
  /// Whether the log of a run may come to bear on this unit's sites.
  bool mayBeObserved() const {
    return TheHost.JudgesLater || (Stored && Stored->header().HasObservations);
  }
  /// False if \p C is known not to hold, which saves working out its fix.
  bool mayHold(const Claim &C);
  /// Reports \p F, whose rules were admitted, unless its file is excluded or
  /// its claim does not hold.
  void report(StringRef Check, Diagnosis F);
  /// Emits what the checks reported.
  void finish();

private:
  /// Tells the user of a fault in the configuration.
  void complain(const Twine &Problem);
  void describeUnit(Collector &Sink);
  std::optional<Verdict> verdictOn(const Claim &C);
  /// What keeps the fix of \p F from being safe for code outside this unit.
  std::string doubtBeyondUnit(const Diagnosis &F);
  void openIndex();
  /// Goes on without the index.
  void dropIndex(llvm::Error Problem);
  bool reportsIn(StringRef File) const;
  Summarizer &summarizer();
  const UnitSummary &summary();
  /// This unit, and what it needs of the index.
  const Program &program();
  std::vector<Diagnosis::Note> resolve(ArrayRef<LocatedNote> Notes,
                                       SourceLocation Fallback) const;

  ClangTidyContext &Context;
  const Host TheHost;
  Settings Options;
  Reporter Output;
  ASTContext *AST = nullptr;
  Preprocessor *PP = nullptr;
  std::unique_ptr<Locator> Locations;
  std::unique_ptr<LogUnit> Code;
  std::unique_ptr<PrintAnalysis> Printer;
  std::unique_ptr<Summarizer> Facts;
  std::optional<UnitSummary> Summary;
  std::shared_ptr<const Index> Stored;
  Excerpt FromIndex;
  std::unique_ptr<Program> Solved;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_TIDY_ANALYSIS_H
