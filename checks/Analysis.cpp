//===--- Analysis.cpp - What all checks share for one unit ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analysis.h"
#include <mutex>

namespace clang::tidy::logtidy {

std::shared_ptr<Analysis> Analysis::sharedBy(ClangTidyContext &Context) {
  static std::mutex Lock;
  static std::map<const ClangTidyContext *, std::weak_ptr<Analysis>> Live;
  const std::scoped_lock Guard(Lock);
  for (auto Entry = Live.begin(); Entry != Live.end();)
    Entry = Entry->second.expired() ? Live.erase(Entry) : std::next(Entry);
  std::shared_ptr<Analysis> Shared = Live[&Context].lock();
  if (!Shared)
    Live[&Context] = Shared = std::make_shared<Analysis>(Context);
  return Shared;
}

Analysis::Analysis(ClangTidyContext &Context)
    : Context(Context), Options(Context), Output(Context) {}

Analysis::~Analysis() = default;

void Analysis::attach(ASTContext &NewAST, Preprocessor &NewPP) {
  if (AST)
    return;
  AST = &NewAST;
  PP = &NewPP;
  Locations = std::make_unique<Locator>(AST->getSourceManager());
}

const Unit &Analysis::unit() {
  if (!Code)
    Code = std::make_unique<Unit>(*AST, *PP, Options.loggers());
  return *Code;
}

void Analysis::report(StringRef Check, Finding F) {
  if (!Options.isExcluded(Locations->pathOf(F.Loc)))
    Output.add(Check, std::move(F));
}

void Analysis::finish() {
  if (AST)
    Output.flush(AST->getSourceManager());
}

} // namespace clang::tidy::logtidy
