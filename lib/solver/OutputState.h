//===--- OutputState.h - How a function finds the output --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SOLVER_OUTPUTSTATE_H
#define LOGTIDY_SOLVER_OUTPUTSTATE_H

#include "summary/Summary.h"

namespace clang::tidy::logtidy {

/// What other code may have done to the output, and where.
class OutputState {
public:
  OutputState() = default;
  /// What \p By does. It is null if only the outcome is known.
  OutputState(Disturbances Kinds, const FunctionSummary *By) : Kinds(Kinds) {
    for (unsigned Stream = 0; Stream < StreamCount; ++Stream)
      if ((Kinds >> Stream & 1U) != 0 && By && By->BeginsLineAt.Line != 0)
        Writes[Stream] = &By->BeginsLineAt;
  }

  Disturbances kinds() const { return Kinds; }

  /// A write that may have begun a line on one of \p Streams, or null.
  const Location *writeTo(StreamSet Streams) const {
    for (unsigned Stream = 0; Stream < StreamCount; ++Stream)
      if ((Streams >> Stream & 1U) != 0 && Writes[Stream])
        return Writes[Stream];
    return nullptr;
  }

  OutputState onlyOpenLines() const {
    OutputState Part = *this;
    Part.Kinds &= EveryStream;
    return Part;
  }

  /// Returns whether \p More had anything new.
  bool add(const OutputState &More) {
    bool IsNew = (More.Kinds & ~Kinds) != 0;
    Kinds |= More.Kinds;
    for (auto [Own, Other] : llvm::zip_equal(Writes, More.Writes)) {
      IsNew |= !Own && Other;
      Own = Own ? Own : Other;
    }
    return IsNew;
  }

private:
  Disturbances Kinds = 0;
  std::array<const Location *, StreamCount> Writes = {};
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SOLVER_OUTPUTSTATE_H
