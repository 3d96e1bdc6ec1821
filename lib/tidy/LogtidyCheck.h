//===--- LogtidyCheck.h - The base of every check ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_TIDY_LOGTIDYCHECK_H
#define LOGTIDY_TIDY_LOGTIDYCHECK_H

#include "clang-tidy/ClangTidyCheck.h"
#include "tidy/Analysis.h"

namespace clang::tidy::logtidy {

/// A check that looks at a whole translation unit, through the analysis that it
/// shares with the others.
class LogtidyCheck : public ClangTidyCheck {
public:
  LogtidyCheck(StringRef Name, ClangTidyContext *Context);

  void storeOptions(ClangTidyOptions::OptionMap &Map) override;
  /// An override must call this one.
  void registerPPCallbacks(const SourceManager &SM, Preprocessor *PP,
                           Preprocessor *ModuleExpanderPP) override;
  void registerMatchers(ast_matchers::MatchFinder *Finder) final;
  void check(const ast_matchers::MatchFinder::MatchResult &Result) final;
  void onEndOfTranslationUnit() final;

protected:
  virtual void checkUnit(Analysis &A) = 0;
  void report(Diagnosis F) { Shared->report(CheckName, std::move(F)); }
  const Host &host() const { return Shared->host(); }
  StringRef name() const { return CheckName; }

private:
  std::string CheckName;
  std::shared_ptr<Analysis> Shared;
  Preprocessor *ThePreprocessor = nullptr;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_TIDY_LOGTIDYCHECK_H
