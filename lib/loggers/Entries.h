//===--- Entries.h - Reading the entries of a catalogue ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_LOGGERS_ENTRIES_H
#define LOGTIDY_LOGGERS_ENTRIES_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/YAMLTraits.h"
#include <string>
#include <vector>

namespace clang::tidy::logtidy {

/// Calls \p Read on a reader of \p YAML, and returns its first complaint.
llvm::Error readEntries(llvm::StringRef YAML,
                        llvm::function_ref<void(llvm::yaml::Input &)> Read);

/// Replaces each of \p Names with the names that it stands for: `LOG{,_IF}`
/// with `LOG` and `LOG_IF`. Returns what is wrong with them, or "".
std::string expandNames(std::vector<std::string> &Names);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_LOGGERS_ENTRIES_H
