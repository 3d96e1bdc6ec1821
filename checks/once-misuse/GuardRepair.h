//===--- GuardRepair.h - Mending a broken once-guard ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CHECKS_ONCE_MISUSE_GUARDREPAIR_H
#define LOGTIDY_CHECKS_ONCE_MISUSE_GUARDREPAIR_H

#include "fixes/GuardFix.h"

namespace clang::tidy::logtidy {

/// The scope around \p M that its once guard opens, or null.
const Scope *guardedScope(const Message &M);

/// Whether the guard of \p M holds nothing but logs and its own state, so that
/// it exists for the log's sake and not for some initialisation.
bool guardsOnlyLogs(const LogUnit &U, const Message &M);

/// Replaces the once-guard of a message by one that is keyed on its arguments.
Fix keyGuard(const LogUnit &U, const MessageInstances &Instances,
             GuardWriter &Guards);

/// Makes the local flag of a message's guard static.
Fix makeFlagStatic(PrintAnalysis &Printer, const MessageInstances &Instances);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_CHECKS_ONCE_MISUSE_GUARDREPAIR_H
