//===--- LogUnit.h - A unit and its log sites -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SITES_LOGUNIT_H
#define LOGTIDY_SITES_LOGUNIT_H

#include "ast/Unit.h"
#include "sites/LogSite.h"
#include <memory>

namespace clang::tidy::logtidy {

/// A translation unit, with the log sites that a set of loggers has in it.
class LogUnit : public Unit {
public:
  LogUnit(ASTContext &Context, Preprocessor &PP, const LoggerCatalogue &Loggers)
      : Unit(Context, PP), Loggers(Loggers) {}

  const LoggerCatalogue &loggers() const { return Loggers; }
  /// The log sites in \p B, in source order. They are found on first use.
  ArrayRef<LogSite> sites(const Body &B) const;

private:
  const LoggerCatalogue &Loggers;
  mutable llvm::DenseMap<const Body *, std::unique_ptr<std::vector<LogSite>>>
      Sites;
  /// How many searches for sites are under way, each for a wrapper of the last.
  mutable unsigned WrapperDepth = 0;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SITES_LOGUNIT_H
