//===--- LogtidyCheck.cpp - The base of every check -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "tidy/LogtidyCheck.h"
#include "clang/ASTMatchers/ASTMatchFinder.h"
#include "llvm/Support/thread.h"

namespace clang::tidy::logtidy {

LogtidyCheck::LogtidyCheck(StringRef Name, ClangTidyContext *Context)
    : ClangTidyCheck(Name, Context), CheckName(Name),
      Shared(Analysis::sharedBy(*Context)) {}

void LogtidyCheck::storeOptions(ClangTidyOptions::OptionMap &Map) {
  Shared->settings().store(Map);
}

void LogtidyCheck::registerPPCallbacks(const SourceManager &, Preprocessor *PP,
                                       Preprocessor *) {
  ThePreprocessor = PP;
}

void LogtidyCheck::registerMatchers(ast_matchers::MatchFinder *Finder) {
  Finder->addMatcher(ast_matchers::translationUnitDecl(), this);
}

void LogtidyCheck::check(const ast_matchers::MatchFinder::MatchResult &Result) {

  // Clang's CFG builder and constant evaluator recurse as deep as the code
  // nests. Only the pages of this stack that get used cost memory.
  constexpr unsigned StackBytes = 512U << 20U;
  llvm::thread(std::optional(StackBytes), [&] {
    Shared->attach(*Result.Context, *ThePreprocessor);
    checkUnit(*Shared);
  }).join();
}

void LogtidyCheck::onEndOfTranslationUnit() { Shared->finish(); }

} // namespace clang::tidy::logtidy
