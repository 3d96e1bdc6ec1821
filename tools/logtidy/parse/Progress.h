//===--- Progress.h - A progress bar for terminals --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PARSE_PROGRESS_H
#define LOGTIDY_CLI_PARSE_PROGRESS_H

#include "clang/Basic/LLVM.h"
#include <cstddef>

namespace clang::tidy::logtidy::cli {

/// Keeps one line of standard error up to date, if that is a terminal.
class ProgressBar {
public:
  explicit ProgressBar(size_t Total);
  ~ProgressBar();

  /// Counts \p File as done.
  void advance(StringRef File);

private:
  void draw(StringRef File) const;

  size_t Total;
  size_t Done = 0;
  bool Shown;
};

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PARSE_PROGRESS_H
