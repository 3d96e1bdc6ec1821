//===--- Roles.h - What a function is, from its declaration -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FACTS_ROLES_H
#define LOGTIDY_FACTS_ROLES_H

#include "ast/Body.h"

namespace clang::tidy::logtidy {

/// The Role bits that the name, the attributes and the file of \p B give it,
/// but for those that EntryPoints adds. \p Path is that file.
uint16_t declaredRoles(const Body &B, StringRef Path);

/// Whether \p Function destroys, copies, compares, hashes or formats an object,
/// as a library's containers and algorithms do with no call in sight.
bool servesLibrary(const FunctionDecl &Function);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FACTS_ROLES_H
