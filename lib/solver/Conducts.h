//===--- Conducts.h - Whether other units bear a fix out --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SOLVER_CONDUCTS_H
#define LOGTIDY_SOLVER_CONDUCTS_H

#include "solver/Program.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"

namespace clang::tidy::logtidy {

/// The conducts of a program's functions.
class Conducts {
public:
  /// The units must outlive this.
  explicit Conducts(llvm::ArrayRef<const UnitSummary *> Units);

  /// Why \p Whole does not bear out the fix at \p Where; or "".
  std::string doubtAbout(const Presumptions &Presumed, const Location &Where,
                         const Program &Whole) const;

private:
  std::string doubtAbout(const UnseenCall &Call, unsigned &Budget) const;

  /// Two programs in one database may each define a function.
  llvm::StringMap<llvm::SmallVector<const Conduct *, 1>> ById;
  bool HasOwnWriter = false;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SOLVER_CONDUCTS_H
