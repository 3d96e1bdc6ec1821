//===--- Meanings.h - What names and types say ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FACTS_MEANINGS_H
#define LOGTIDY_FACTS_MEANINGS_H

#include "clang/AST/Decl.h"

namespace clang::tidy::logtidy {

/// What a name says about its value.
enum class Meaning : uint8_t { Neutral, Shape, Settings, Identity, Moving };

/// For a function, the meaning is that of its result.
Meaning readMeaning(const ValueDecl &D);

bool isNumber(QualType Type);

/// `std::tuple<int, int>` and `IntArrayRef`. A vector may hold data.
bool isFewNumbers(QualType Type);

/// Whether the name or the type of \p D says that it takes few values.
bool holdsShapeOrSettings(const ValueDecl &D);

/// Whether \p Type is a pointer or a reference to a class of the user's.
bool refersToOwnClass(QualType Type);

/// Whether \p D is a number that no name marks as an index, a counter or a
/// time.
bool isPlainScalar(const ValueDecl &D);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FACTS_MEANINGS_H
