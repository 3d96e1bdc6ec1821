//===--- MessageText.h - The text and the values of a log -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SITES_MESSAGETEXT_H
#define LOGTIDY_SITES_MESSAGETEXT_H

#include "sites/LogSite.h"

namespace clang::tidy::logtidy {

/// The literal that \p E is, names as a constant, or hands to a translator.
const StringLiteral *literalOf(const Expr *E);

/// The string or stream whose whole text \p E is, as in `Name.c_str()`; or
/// null.
const Expr *textOwnerOf(const Expr *E);

/// Whether \p E is a literal, or text that is built from one.
bool holdsLiteralText(const Expr *E);

/// Adds \p Text, which the library prints by itself, to the template of \p
/// Site.
void appendLiteral(LogSite &Site, StringRef Text);

/// Fills in the text and the arguments of \p Site from what it prints:
/// the arguments of a call, or the operands of a stream chain.
void readMessage(LogSite &Site, ArrayRef<LogArgument> Pieces, FormatStyle Style,
                 const ASTContext &Context);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SITES_MESSAGETEXT_H
