//===--- Harness.h - What the fuzz targets share ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_TEST_FUZZ_HARNESS_H
#define LOGTIDY_TEST_FUZZ_HARNESS_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace clang::tidy::logtidy {

/// Tries one input. Each target defines it.
void fuzz(llvm::StringRef Input);

/// Crashes, in any build type, unless a property holds.
void require(bool Holds, const char *Property);

/// Stores \p Contents in a temporary file, and returns its path, which is the
/// same on every call.
const std::string &asFile(llvm::StringRef Contents);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_TEST_FUZZ_HARNESS_H
