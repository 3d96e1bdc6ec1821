//===--- Hipcc.h - Turns hipcc's commands into Clang's ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_COMPDB_HIPCC_H
#define LOGTIDY_COMPDB_HIPCC_H

#include "clang/Basic/LLVM.h"
#include <string>
#include <vector>

namespace clang::tidy::logtidy {

bool isHipcc(StringRef Compiler);

/// hipcc runs Clang. This is \p Command, which compiles \p File in
/// \p Directory, with those of hipcc's additions that bear on a parse.
std::vector<std::string> translateHipcc(ArrayRef<std::string> Command,
                                        StringRef File, StringRef Directory);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_COMPDB_HIPCC_H
