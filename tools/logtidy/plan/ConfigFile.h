//===--- ConfigFile.h - Reads one .clang-tidy file --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PLAN_CONFIGFILE_H
#define LOGTIDY_CLI_PLAN_CONFIGFILE_H

#include "clang-tidy/ClangTidyOptions.h"
#include "clang/Basic/LLVM.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <set>

namespace clang::tidy::logtidy::cli {

/// Reads the configuration at \p Path. Most were written for other checks, and
/// for another release of clang-tidy, so what cannot be used is left out and
/// added to \p Warnings. That is an error only if it speaks of logtidy, or if
/// it is the whole of a file that the user \p Named.
///
/// An empty file gives nothing, as it does to clang-tidy.
Expected<std::optional<ClangTidyOptions>>
readConfigFile(StringRef Path, bool Named, std::set<std::string> &Warnings);

/// Why \p Pattern is no header filter, or "" if it is one.
std::string faultOfFilter(StringRef Pattern);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PLAN_CONFIGFILE_H
