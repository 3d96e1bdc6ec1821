//===--- Envelope.h - What is wrapped around a line -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_LOGS_ENVELOPE_H
#define LOGTIDY_LOGS_ENVELOPE_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>

namespace clang::tidy::logtidy {

/// \p Text without a terminal's escape sequences, and with blanks for the
/// no-break spaces of a web page. If that changes it, it lies in \p Storage.
StringRef plainText(StringRef Text, std::string &Storage);

/// A line of a structured log, taken apart.
struct Record {
  /// What stands before the JSON, and then the process and the place in the
  /// source that the record names, as a plain log would: `pid=77 gemm.cc:88] `.
  std::string Prefix;
  /// It may have several lines.
  std::string Message;
};

/// Where the JSON object that ends \p Line begins, or `npos`.
size_t findRecord(StringRef Line);

/// Reads a line that ends in a JSON object with a message among its members.
std::optional<Record> readRecord(StringRef Line);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_LOGS_ENVELOPE_H
