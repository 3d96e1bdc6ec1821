//===--- Conventions.h - What a name says by convention ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_LOGGERS_CONVENTIONS_H
#define LOGTIDY_LOGGERS_CONVENTIONS_H

#include "loggers/Logger.h"
#include "vocabulary/Words.h"

namespace clang::tidy::logtidy {

/// The level that a name such as `FT_LOG_WARNING`, `LOGE` or `kError` states.
std::optional<Level> levelInName(const Words &Name);

/// The limit that a name such as `WARN_ONCE` or `log_every_n` promises.
Limit limitInName(llvm::StringRef Name);

/// Globs for the functions that run per layer, per step or per request.
std::vector<llvm::StringRef> defaultEntryPoints();

/// Whether \p Path is where a framework installs its headers, as
/// `include/ATen/` is.
bool isFrameworkHeader(llvm::StringRef Path);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_LOGGERS_CONVENTIONS_H
