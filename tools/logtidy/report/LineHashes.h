//===--- LineHashes.h - Lines as GitHub knows them --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_REPORT_LINEHASHES_H
#define LOGTIDY_CLI_REPORT_LINEHASHES_H

#include "clang/Basic/LLVM.h"
#include <string>
#include <vector>

namespace clang::tidy::logtidy::cli {

/// The `primaryLocationLineHash` of each line of \p Text. GitHub's upload step
/// works these out too, and warns of each that differs from its own.
std::vector<std::string> lineHashesOf(StringRef Text);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_REPORT_LINEHASHES_H
