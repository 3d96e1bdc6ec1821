//===--- Confidence.h - How well a finding is shown -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_POLICY_CONFIDENCE_H
#define LOGTIDY_POLICY_CONFIDENCE_H

#include "llvm/ADT/StringRef.h"
#include <optional>

namespace clang::tidy::logtidy {

/// In rising order.
enum class Confidence : uint8_t {
  /// Something rules a finding out.
  Silent,
  /// Nothing rules it out, but something is unknown.
  Low,
  /// The code shows each condition of the check.
  High,
  /// The log of a run shows the repeat.
  Observed
};

constexpr llvm::StringLiteral nameOf(Confidence C) {
  constexpr llvm::StringLiteral Names[] = {"silent", "low", "high", "observed"};
  return Names[static_cast<size_t>(C)];
}

/// Reads the least confidence that a user asks for.
inline std::optional<Confidence> parseConfidence(llvm::StringRef Text) {
  for (const Confidence C : {Confidence::Low, Confidence::High})
    if (Text.equals_insensitive(nameOf(C)))
      return C;
  return std::nullopt;
}

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_POLICY_CONFIDENCE_H
