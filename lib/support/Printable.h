//===--- Printable.h - Text that is safe on a terminal ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SUPPORT_PRINTABLE_H
#define LOGTIDY_SUPPORT_PRINTABLE_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace clang::tidy::logtidy {

/// \p Text with everything that a terminal would act on spelled out.
std::string printable(llvm::StringRef Text);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SUPPORT_PRINTABLE_H
