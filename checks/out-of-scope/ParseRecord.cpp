//===--- ParseRecord.cpp - What the AST does not keep ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "out-of-scope/ParseRecord.h"
#include "ast/Expressions.h"
#include "vocabulary/Vocabulary.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Lex/MacroArgs.h"
#include "clang/Lex/Preprocessor.h"

namespace clang::tidy::logtidy {
namespace {

class MacroListener : public PPCallbacks {
public:
  MacroListener(const SourceManager &SM,
                std::shared_ptr<ParseRecord::Facts> Seen)
      : SM(SM), Seen(std::move(Seen)) {}

  void MacroExpands(const Token &Name, const MacroDefinition &Definition,
                    SourceRange Range, const MacroArgs *Arguments) override {
    if (!Arguments || isInSystemHeader(Range.getBegin(), SM))
      return;
    const MacroInfo &Macro = *Definition.getMacroInfo();
    const StringRef Called = Name.getIdentifierInfo()->getName();
    const auto [Asserts, IsNew] =
        IsAssertion.try_emplace(Name.getIdentifierInfo());
    if (IsNew)
      Asserts->second =
          names().Assertion.occursIn(Called) || Called.contains("DCHECK");
    for (const auto [Index, Parameter] : llvm::enumerate(Macro.params())) {
      const bool IsUsed =
          llvm::any_of(Macro.tokens(), [Wanted = Parameter](const Token &T) {
            return T.getIdentifierInfo() == Wanted;
          });
      if (Index >= Arguments->getNumMacroArguments() ||
          (IsUsed && !Asserts->second))
        continue;
      for (const Token *T = Arguments->getUnexpArgument(Index);
           T->isNot(tok::eof); ++T) {
        const SourceLocation Loc = SM.getFileLoc(T->getLocation());
        if (T->isNot(tok::identifier) ||
            Loc != SM.getSpellingLoc(T->getLocation()))
          continue;
        if (Asserts->second)
          Seen->AssertedNames.insert(Loc);
        if (!IsUsed)
          Seen->DiscardedNames[Loc] = {Called, Macro.getDefinitionLoc(),
                                       static_cast<unsigned>(Index)};
      }
    }
  }

  void SourceRangeSkipped(SourceRange Range, SourceLocation) override {
    if (!isInSystemHeader(Range.getBegin(), SM) &&
        !isWithinItself(SM.getFileID(Range.getBegin())))
      Seen->Skipped.push_back(Range);
  }

private:
  /// What the guard of such a file skips is read by the outer inclusion.
  bool isWithinItself(FileID File) const {
    for (SourceLocation Loc = SM.getIncludeLoc(File); Loc.isValid();
         Loc = SM.getIncludeLoc(SM.getFileID(Loc)))
      if (SM.getFileEntryForID(SM.getFileID(Loc)) == SM.getFileEntryForID(File))
        return true;
    return false;
  }

  const SourceManager &SM;
  std::shared_ptr<ParseRecord::Facts> Seen;
  llvm::DenseMap<const IdentifierInfo *, bool> IsAssertion;
};

} // namespace

/// Stands between the engine and its consumer. Clang's recovery drops whole
/// statements, so only its errors tell where every undeclared name is.
class ParseRecord::Listener : public DiagnosticConsumer {
public:
  Listener(DiagnosticsEngine &Engine, Facts &Seen, bool HoldsGuesses)
      : Engine(Engine), Real(*Engine.getClient()), Owned(Engine.takeClient()),
        Seen(Seen), HoldsGuesses(HoldsGuesses) {
    Engine.setClient(this, /*ShouldOwnClient=*/false);
  }

  void release(const std::set<SourceLocation> &Explained) {
    if (Engine.getClient() != this)
      return;
    Engine.setClient(&Real, /*ShouldOwnClient=*/Owned.release() != nullptr);
    bool IsExplained = false;
    for (const StoredDiagnostic &D : Held) {
      const bool IsNote = D.getLevel() == DiagnosticsEngine::Note;
      if (!IsNote)
        IsExplained = Explained.count(D.getLocation().getFileLoc());
      if (!IsExplained)
        Engine.Report(D);
      else if (!IsNote)
        Engine.Report(StoredDiagnostic(D.getLevel(), D.getID(),
                                       D.getMessage().split(';').first,
                                       D.getLocation(), D.getRanges(), {}));
    }
  }

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    const bool Guesses = Info.getID() == diag::err_undeclared_var_use_suggest;
    const bool IsPromotedWarning = !Engine.getDiagnosticIDs()
                                        ->getWarningOptionForDiag(Info.getID())
                                        .empty();
    if (Level >= DiagnosticsEngine::Error && Info.getLocation().isValid() &&
        !IsPromotedWarning)
      noteError(Info, Guesses || Info.getID() == diag::err_undeclared_var_use);
    if (Level != DiagnosticsEngine::Note)
      IsHolding = HoldsGuesses && Guesses;
    if (IsHolding)
      Held.emplace_back(Level, Info);
    else
      Real.HandleDiagnostic(Level, Info);
  }

  void BeginSourceFile(const LangOptions &Language,
                       const Preprocessor *PP) override {
    Real.BeginSourceFile(Language, PP);
  }
  void EndSourceFile() override {
    release({});
    Real.EndSourceFile();
  }
  bool IncludeInDiagnosticCounts() const override {
    return Real.IncludeInDiagnosticCounts();
  }

private:
  void noteError(const Diagnostic &Info, bool IsUndeclaredName) {
    const SourceLocation Loc =
        Info.getSourceManager().getFileLoc(Info.getLocation());
    Seen.Errors.insert(Loc);
    if (!IsUndeclaredName)
      return;
    Seen.RejectedNames.insert(Loc);
    // A long run of such logs must not end the parse.
    ++UndeclaredNames;
    if (const unsigned Limit = Engine.getDiagnosticOptions().ErrorLimit)
      Engine.setErrorLimit(Limit + UndeclaredNames);
  }

  DiagnosticsEngine &Engine;
  DiagnosticConsumer &Real;
  std::unique_ptr<DiagnosticConsumer> Owned;
  Facts &Seen;
  const bool HoldsGuesses;
  bool IsHolding = false;
  unsigned UndeclaredNames = 0;
  std::vector<StoredDiagnostic> Held;
};

ParseRecord::ParseRecord(Preprocessor &PP, bool HoldsGuesses)
    : Seen(std::make_shared<Facts>()),
      Diagnostics(std::make_unique<Listener>(PP.getDiagnostics(), *Seen,
                                             HoldsGuesses)) {
  PP.addPPCallbacks(
      std::make_unique<MacroListener>(PP.getSourceManager(), Seen));
}

ParseRecord::~ParseRecord() { release({}); }

void ParseRecord::release(const std::set<SourceLocation> &Explained) {
  if (Diagnostics)
    Diagnostics->release(Explained);
  Diagnostics.reset();
}

bool ParseRecord::hasErrorIn(SourceRange Range, const SourceManager &SM) const {
  const auto First = Seen->Errors.lower_bound(SM.getFileLoc(Range.getBegin()));
  return First != Seen->Errors.end() && *First <= SM.getFileLoc(Range.getEnd());
}

} // namespace clang::tidy::logtidy
