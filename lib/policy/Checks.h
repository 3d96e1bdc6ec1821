//===--- Checks.h - The checks' names and descriptions ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_POLICY_CHECKS_H
#define LOGTIDY_POLICY_CHECKS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace clang::tidy::logtidy {

// `HotLoopName` and so on.
#define CHECK(Id, Text, ...) constexpr llvm::StringLiteral Id##Name = Text;
#include "policy/Checks.def"

struct CheckInfo {
  enum State : uint8_t { Off, On };

  llvm::StringRef Name;
  State Default;
  llvm::StringRef Summary;
  llvm::StringRef Help;
};

/// In order of name.
llvm::ArrayRef<CheckInfo> allChecks();

/// The globs that select the checks that are on by default.
std::string recommendedChecks();

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_POLICY_CHECKS_H
