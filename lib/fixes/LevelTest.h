//===--- LevelTest.h - The test that a log's level is on --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FIXES_LEVELTEST_H
#define LOGTIDY_FIXES_LEVELTEST_H

#include "printing/Printing.h"

namespace clang::tidy::logtidy {

/// Code that is true, in front of \p L, while its level is on. It is "" if no
/// test is known, and absent if one is known that cannot be written there.
/// \p Does is what the line does.
std::optional<std::string> levelTestOf(const LogUnit &U, const Line &L,
                                       const Printing &Does);

/// False only if \p L is shown to be at INFO or above, where a guard need not
/// wait for the level to be on.
bool mayBeBelowInfo(const Line &L, const Printing &Does);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FIXES_LEVELTEST_H
