//===--- Suppression.h - Why a true repeat is not reported ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_POLICY_SUPPRESSION_H
#define LOGTIDY_POLICY_SUPPRESSION_H

#include "llvm/ADT/StringRef.h"

namespace clang::tidy::logtidy {

struct Suppression {
  llvm::StringLiteral Id;
  llvm::StringLiteral Sentence;
};

namespace suppressed {
inline constexpr Suppression ByComment = {"nolint",
                                          "a NOLINT comment covers it"};
inline constexpr Suppression ByPath = {"excluded-path",
                                       "logtidy.ExcludePaths covers its file"};
inline constexpr Suppression ByLevel = {
    "debug-off", "it is below INFO, and logtidy.ReportDebug is off"};
inline constexpr Suppression ByOtherCheck = {
    "broken-guard", "logtidy-once-misuse reports its guard instead"};
inline constexpr Suppression ByFilter = {
    "filtered",
    "the header filter leaves its file out, or the check is off there"};

inline constexpr Suppression All[] = {ByComment, ByPath, ByLevel, ByOtherCheck,
                                      ByFilter};
} // namespace suppressed

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_POLICY_SUPPRESSION_H
