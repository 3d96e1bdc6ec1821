//===--- DevicePass.h - The parse of a file for one GPU ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_COMPDB_DEVICEPASS_H
#define LOGTIDY_COMPDB_DEVICEPASS_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace clang::tidy::logtidy {

/// The flag by which the command for a CUDA or HIP file asks for the host pass.
constexpr StringRef HostPassFlag = "--cuda-host-only";

/// The compiler reads a CUDA or HIP file once for the host, and once more for
/// each GPU that it builds for.
struct DevicePass {
  /// \p Name is one of NVIDIA's, as in `sm_90a` or `compute_80`, or else one of
  /// AMD's. An empty one stands for Clang's default.
  static DevicePass forArchitecture(StringRef Name);

  /// The command for this pass, given the one for the host.
  std::vector<std::string> command(ArrayRef<std::string> HostCommand) const;

  std::string Name;
  /// The value of `__CUDA_ARCH__`, or 0 if it is not known.
  unsigned Number = 0;
  std::vector<std::string> Flags;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_COMPDB_DEVICEPASS_H
