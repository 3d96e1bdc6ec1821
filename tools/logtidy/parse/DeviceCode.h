//===--- DeviceCode.h - Joins the host's and the GPUs' passes ---*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PARSE_DEVICECODE_H
#define LOGTIDY_CLI_PARSE_DEVICECODE_H

#include "results/UnitResult.h"

namespace clang {
class ASTContext;
} // namespace clang

namespace clang::tidy::logtidy::cli {

/// Where a unit has functions that run on the GPU.
///
/// Every pass parses every function, but compiles only those of its own side.
/// So what the host pass finds in a kernel, or a device pass in a host
/// function, is not in the program.
class DeviceCode {
public:
  DeviceCode() = default;
  explicit DeviceCode(ASTContext &Context);

  bool isDeviceOnly(const Location &Where) const;

  /// Removes from the result of the host pass what only the GPU runs.
  void keepHostSide(UnitResult &Result) const;
  /// Removes from the result of a device pass what only the host runs.
  void keepDeviceSide(UnitResult &Result) const;

private:
  struct Function {
    Location Begin;
    Location End;
    bool RunsOnHost = false;
  };

  /// The innermost one that holds \p Where, or null.
  const Function *find(const Location &Where) const;

  std::vector<Function> Functions;
};

/// Adds to \p Unit the result of another of its passes. A function, a log or a
/// call that both have is kept once.
void addPass(UnitResult &Unit, UnitResult Pass);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PARSE_DEVICECODE_H
