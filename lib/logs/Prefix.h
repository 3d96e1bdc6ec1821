//===--- Prefix.h - What stands around a message ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_LOGS_PREFIX_H
#define LOGTIDY_LOGS_PREFIX_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

namespace clang::tidy::logtidy {

// No logger's prefix is described anywhere. These go by the shapes of its
// words.

/// Whether a message may begin after \p Before, which is nothing, a stamp, a
/// level or a tag. After a word of prose, it would be part of another sentence.
bool mayPrecedeMessage(StringRef Before);

/// Whether a message may end before \p After, which is nothing or a remark,
/// such as ` [preauth]` or `: No such file`.
bool mayFollowMessage(StringRef After);

/// The length of the prefix in \p Before, where it is followed by a value of
/// unknown form. In `09:15:02 [engine] conv 3`, the value is `conv 3`.
size_t lengthOfPrefix(StringRef Before);

/// A hash of the ranks, process ids and hosts that \p Prefix names; 0 if none.
/// A thread's id is none of these, since threads share a once-guard.
uint64_t processNamedIn(StringRef Prefix);

/// Calls \p Visit on each `gemm.cc:88` or `gemm.cc(88)` in \p Text, with the
/// file's name and the line.
void forEachPlace(StringRef Text,
                  llvm::function_ref<void(StringRef, unsigned)> Visit);

/// Whether \p Text has \p Name, and not as a part of a longer identifier.
bool mentions(StringRef Text, StringRef Name);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_LOGS_PREFIX_H
