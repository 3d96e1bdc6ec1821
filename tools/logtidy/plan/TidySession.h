//===--- TidySession.h - What checks need in order to run -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PLAN_TIDYSESSION_H
#define LOGTIDY_CLI_PLAN_TIDYSESSION_H

#include "clang-tidy/ClangTidyDiagnosticConsumer.h"

namespace clang::tidy::logtidy::cli {

/// A clang-tidy context with fixed options, wired to collect its diagnostics.
struct TidySession {
  explicit TidySession(const ClangTidyOptions &Options);

  ClangTidyContext Context;
  ClangTidyDiagnosticConsumer Consumer;

private:
  std::unique_ptr<DiagnosticsEngine> Engine;
};

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PLAN_TIDYSESSION_H
