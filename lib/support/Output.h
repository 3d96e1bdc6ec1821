//===--- Output.h - Writes a file whole or not at all -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SUPPORT_OUTPUT_H
#define LOGTIDY_SUPPORT_OUTPUT_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace clang::tidy::logtidy {

/// Produces the contents of a file, which so need not be held in memory.
using Writer = llvm::function_ref<void(raw_ostream &)>;

/// Replaces the file at \p Path, keeping its permissions and any symbolic link
/// to it. A failure or an interrupt leaves the old file and nothing else.
llvm::Error writeFile(StringRef Path, Writer Contents);
llvm::Error writeFile(StringRef Path, StringRef Contents);

/// Writes to the file at \p Path, or to standard output if that is "" or "-".
llvm::Error writeOutput(StringRef Path, Writer Contents);
llvm::Error writeOutput(StringRef Path, StringRef Contents);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SUPPORT_OUTPUT_H
