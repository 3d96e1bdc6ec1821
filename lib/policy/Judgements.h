//===--- Judgements.h - The checks that are not for repeats -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_POLICY_JUDGEMENTS_H
#define LOGTIDY_POLICY_JUDGEMENTS_H

#include "policy/Rule.h"
#include "llvm/Support/JSON.h"

namespace clang::tidy::logtidy {

/// The table of \p Check. It is empty for the two checks for repeats.
std::vector<const Rule *> rulesOf(llvm::StringRef Check);

/// The check whose table has the rules of \p J.
llvm::StringRef checkOf(const Judgement &J);

/// What \p Check says of the log at \p Where, if it saw nothing to judge there.
Judgement judgeUnsuspected(llvm::StringRef Check, const Location &Where);

/// A rule is stored by its id. Reading drops one that no table has any more.
llvm::json::Value toJSON(const Judgement &J);
bool fromJSON(const llvm::json::Value &Value, Judgement &J,
              llvm::json::Path Path);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_POLICY_JUDGEMENTS_H
