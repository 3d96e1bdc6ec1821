//===--- BuiltText.h - Text that is put together before its log -*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SITES_BUILTTEXT_H
#define LOGTIDY_SITES_BUILTTEXT_H

#include "ast/Body.h"
#include "sites/LogSite.h"

namespace clang::tidy::logtidy {

/// If the only value of \p Site is a local buffer, string or string stream,
/// gives the site the text that earlier statements of \p B put there. In
///
///   snprintf(Line, sizeof Line, "no route to %d", Host);
///   fprintf(stderr, "net: %s\n", Line);
///
/// the template becomes "net: no route to %d\n". The value is still `Line`.
void readBuiltText(const Body &B, LogSite &Site);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SITES_BUILTTEXT_H
