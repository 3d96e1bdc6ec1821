//===--- Conducts.h - Whether other units bear a fix out --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SOLVER_CONDUCTS_H
#define LOGTIDY_SOLVER_CONDUCTS_H

#include "summary/Summary.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"

namespace clang::tidy::logtidy {

/// The conducts of a program's functions.
class Conducts {
public:
  /// The units must outlive this.
  explicit Conducts(llvm::ArrayRef<const UnitSummary *> Units);

  /// Why one of \p Calls is not shown to keep to what it allows; or "".
  std::string doubtAbout(llvm::ArrayRef<UnseenCall> Calls) const;

private:
  std::string doubtAbout(const UnseenCall &Call, unsigned &Budget) const;

  /// Two programs in one database may each define a function.
  llvm::StringMap<llvm::SmallVector<const Conduct *, 1>> ById;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SOLVER_CONDUCTS_H
