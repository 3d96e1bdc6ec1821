//===--- Formatter.h - Lays out what a fix wrote ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_REPORT_FORMATTER_H
#define LOGTIDY_CLI_REPORT_FORMATTER_H

#include "clang/Tooling/Core/Replacement.h"

namespace clang::tidy::logtidy::cli {

/// \p Code with its \p Changed parts formatted, if the project of \p File has a
/// .clang-format. The parts are in order. Includes are not sorted, since their
/// order can matter.
Expected<std::string> formatChanges(StringRef File, const std::string &Code,
                                    ArrayRef<tooling::Range> Changed);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_REPORT_FORMATTER_H
