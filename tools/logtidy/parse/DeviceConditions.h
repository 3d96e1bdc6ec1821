//===--- DeviceConditions.h - Logs that depend on the GPU -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PARSE_DEVICECONDITIONS_H
#define LOGTIDY_CLI_PARSE_DEVICECONDITIONS_H

#include "compdb/DevicePass.h"
#include "summary/Summary.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace clang::tidy::logtidy::cli {

/// Those of \p Passes that must be parsed too, given the preprocessor and the
/// summary that the host pass has left. There are none unless the user's files
/// have a conditional that depends on the GPU and bears on a log:
/// \code
///   #if __CUDA_ARCH__ < 800
///     printf("bf16 is emulated\n");
///   #endif
/// \endcode
/// Of passes that no such conditional tells apart, one stands for all.
std::vector<DevicePass> choosePasses(ArrayRef<DevicePass> Passes,
                                     const Preprocessor &PP,
                                     const UnitSummary &Host);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PARSE_DEVICECONDITIONS_H
