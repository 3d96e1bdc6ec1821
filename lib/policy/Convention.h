//===--- Convention.h - When findings are one habit -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_POLICY_CONVENTION_H
#define LOGTIDY_POLICY_CONVENTION_H

#include "llvm/ADT/StringRef.h"

/// A rule that holds at most uses of a project's own logger has found one habit
/// of that project, or has misread the logger. Either is worth one finding.
namespace clang::tidy::logtidy::convention {

constexpr llvm::StringLiteral Id = "convention";
constexpr llvm::StringLiteral Sentence =
    "the same is found at most uses of its logger, and one finding stands for "
    "them all";

constexpr size_t MinFindings = 20;
constexpr size_t MinFiles = 5;

constexpr bool holds(size_t Findings, size_t Files, size_t Uses) {
  return Findings >= MinFindings && Files >= MinFiles && 2 * Findings > Uses;
}

} // namespace clang::tidy::logtidy::convention

#endif // LOGTIDY_POLICY_CONVENTION_H
