//===--- AddedText.h - The text that a log macro adds -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SITES_ADDEDTEXT_H
#define LOGTIDY_SITES_ADDEDTEXT_H

#include "sites/Expansion.h"

namespace clang::tidy::logtidy {

/// The template of all that \p Inner prints, which is a library's log within
/// \p Nodes, a macro of the project's. Given
///
///   #define REFUSE(What) fprintf(stderr, "%f cannot use %s\n", now(), What)
///
/// that of `REFUSE("fp16")` has a stamp, and then " cannot use fp16\n".
std::vector<TextPiece> templateWithAddedText(const LogUnit &U, const Body &B,
                                             const LogSite &Inner,
                                             const Expansion &Nodes);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SITES_ADDEDTEXT_H
