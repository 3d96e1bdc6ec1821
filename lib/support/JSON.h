//===--- JSON.h - Reading and writing JSON safely ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SUPPORT_JSON_H
#define LOGTIDY_SUPPORT_JSON_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/JSON.h"

namespace clang::tidy::logtidy {

/// Parsers recurse, so deeper input is refused before they see it.
constexpr unsigned MaxNesting = 64;

/// Parses \p Text, unless it nests deeper than MaxNesting.
llvm::Expected<llvm::json::Value> parseJSON(llvm::StringRef Text);

/// Calls \p Visit with the offset of each bracket outside the strings of
/// \p Text, and with the depth of the list or object that it belongs to.
void forEachBracket(
    llvm::StringRef Text,
    llvm::function_ref<void(size_t, int Depth, bool Opens)> Visit);

/// \p Bytes as JSON, which cannot hold invalid UTF-8, so that is replaced.
llvm::json::Value jsonText(llvm::StringRef Bytes);

// A path must come back from JSON as the bytes that it was. So each byte that
// is not UTF-8 is stored as a NUL, which no path has, and two hexadecimal
// digits.
void escapePath(std::string &Path);
void unescapePath(std::string &Path);

/// The JSON \p Text of another program, with the bytes that are not UTF-8
/// spelled as by escapePath. CMake leaves them raw, and Python writes `\udce9`.
std::string escapeForeignBytes(llvm::StringRef Text);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SUPPORT_JSON_H
