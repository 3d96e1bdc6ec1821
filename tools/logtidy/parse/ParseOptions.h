//===--- ParseOptions.h - How to spread the parsing -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PARSE_PARSEOPTIONS_H
#define LOGTIDY_CLI_PARSE_PARSEOPTIONS_H

namespace clang::tidy::logtidy::cli {

struct ParseOptions {
  unsigned Jobs = 1;
  /// Wall-clock time for one child; 0 for no limit.
  unsigned Seconds = 0;
  /// Whether the headers that units begin with in common are parsed once.
  bool Share = true;
  /// Whether the batch is to say what its results rest on.
  bool KeepDependencies = false;
};

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PARSE_PARSEOPTIONS_H
