//===--- Index.h - The file that holds a project's summaries ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SUMMARY_INDEX_H
#define LOGTIDY_SUMMARY_INDEX_H

#include "summary/Summary.h"
#include "llvm/Support/Error.h"

namespace clang::tidy::logtidy {

void writeIndex(llvm::ArrayRef<const UnitSummary *> Units,
                llvm::raw_ostream &Out);
llvm::Expected<std::vector<UnitSummary>> readIndex(llvm::StringRef File);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SUMMARY_INDEX_H
