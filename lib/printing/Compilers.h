//===--- Compilers.h - Code that depends on the compiler --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_PRINTING_COMPILERS_H
#define LOGTIDY_PRINTING_COMPILERS_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/StringRef.h"

namespace clang::tidy::logtidy {

/// Whether Clang, which parses a file, and the file's own compiler may differ
/// in the macro \p Switch. Clang poses as GCC 4.2.
bool namesCompiler(StringRef Switch);

/// Whether an `#if` on such a macro chooses statements in the \p Text of a
/// file.
bool hasCodeForOneCompiler(StringRef Text);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_PRINTING_COMPILERS_H
