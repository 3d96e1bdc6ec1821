//===--- Roles.h - What a function is, from its declaration -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FACTS_ROLES_H
#define LOGTIDY_FACTS_ROLES_H

#include "ast/Body.h"
#include <functional>

namespace clang::tidy::logtidy {

/// Tells whether a function's name makes it an entry point, or rules that out.
using EntryPointTest = std::function<std::optional<bool>(const FunctionDecl &)>;

/// The Role bits that the name, the attributes and the file of \p B give it.
/// \p Path is that file.
uint16_t declaredRoles(const Body &B, StringRef Path,
                       const EntryPointTest &HasEntryPointName);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FACTS_ROLES_H
