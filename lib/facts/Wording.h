//===--- Wording.h - What the text of a message says ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FACTS_WORDING_H
#define LOGTIDY_FACTS_WORDING_H

#include "sites/LogSite.h"
#include "summary/Summary.h"
#include "vocabulary/Words.h"

namespace clang::tidy::logtidy {

/// The text of \p Sites together, with the line ends that their library adds.
std::string textOf(ArrayRef<LogSite> Sites);

/// Whether \p Site leaves its line for a later statement to finish.
bool leavesLineOpen(const LogSite &Site);

/// Whether \p Text shows a value under a name, as `heads = {}` does.
bool showsNamedValue(StringRef Text);

/// The set of Wording bits for the message that \p Sites print.
uint16_t wordingOf(ArrayRef<LogSite> Sites, const PhraseList &ExtraFallbacks);

/// The level that \p Text announces in its first words, as in "warning: ...".
std::optional<Level> announcedLevel(StringRef Text);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FACTS_WORDING_H
