//===--- Reporter.h - Turns findings into diagnostics -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_TIDY_REPORTER_H
#define LOGTIDY_TIDY_REPORTER_H

#include "clang-tidy/ClangTidyDiagnosticConsumer.h"
#include "clang-tidy/NoLintDirectiveHandler.h"
#include "tidy/Diagnosis.h"
#include "tidy/Host.h"
#include <set>

namespace clang::tidy::logtidy {

/// Holds the findings of all checks until the unit ends, because which of them
/// adds a shared `#include` depends on all of them.
class Reporter {
public:
  Reporter(ClangTidyContext &Context, const Host &TheHost)
      : Context(Context), TheHost(TheHost) {}

  void add(StringRef Check, Diagnosis F);
  /// Whether a NOLINT comment for \p Check covers \p Loc.
  bool isSuppressed(StringRef Check, SourceLocation Loc,
                    const SourceManager &SM);
  /// Emits what was added, and forgets it.
  void flush(const SourceManager &SM);

private:
  bool passesLineFilter(SourceLocation Loc, const SourceManager &SM) const;
  void emit(StringRef Check, Diagnosis &F, const SourceManager &SM);

  ClangTidyContext &Context;
  const Host &TheHost;
  NoLintDirectiveHandler NoLints;
  std::vector<std::pair<std::string, Diagnosis>> Queue;
  std::set<std::pair<SourceLocation, std::string>> AddedIncludes;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_TIDY_REPORTER_H
