//===--- IndexWriter.h - Stores a solved program ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_INDEX_INDEXWRITER_H
#define LOGTIDY_INDEX_INDEXWRITER_H

#include "solver/Program.h"

namespace clang::tidy::logtidy {

/// Writes what Index reads. \p Whole is the program of \p Units.
void writeIndex(const Program &Whole, llvm::ArrayRef<const UnitSummary *> Units,
                llvm::raw_ostream &Out);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_INDEX_INDEXWRITER_H
