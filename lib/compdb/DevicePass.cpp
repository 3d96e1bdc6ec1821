//===--- DevicePass.cpp - The parse of a file for one GPU -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "compdb/DevicePass.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

DevicePass DevicePass::forArchitecture(StringRef Name) {
  if (Name.starts_with("gfx"))
    return {Name.str(), 0, {"--offload-arch=" + Name.str()}};
  const StringRef Version = Name.split('_').second;
  StringRef Suffix = Version;
  uint16_t Capability = 0;
  if (Suffix.consumeInteger(10, Capability))
    return {};

  // Clang may not know the GPU, so the macros are set here. It needs to know
  // only whether there are clusters.
  DevicePass Pass{"sm_" + Version.str(), Capability * 10U, {"-U__CUDA_ARCH__"}};
  if (Capability >= 90)
    Pass.Flags.emplace_back("--offload-arch=sm_90");
  const auto Define = [&](StringRef Macro) {
    Pass.Flags.push_back(("-D" + Macro + "=" + Twine(Pass.Number)).str());
  };
  Define("__CUDA_ARCH__");
  if (Suffix == "a" || Suffix == "f")
    Define("__CUDA_ARCH_FAMILY_SPECIFIC__");
  if (Suffix == "a") {
    Define("__CUDA_ARCH_SPECIFIC__");
    Pass.Flags.push_back("-D__CUDA_ARCH_FEAT_SM" + llvm::utostr(Capability) +
                         "_ALL");
  }
  return Pass;
}

std::vector<std::string>
DevicePass::command(ArrayRef<std::string> HostCommand) const {
  std::vector<std::string> Words;
  for (const std::string &Word : HostCommand) {
    if (Word != HostPassFlag) {
      Words.push_back(Word);
      continue;
    }
    // Under -nogpulib the driver does not pass on the toolkit's version, and a
    // launch would call a function that CUDA 9.2 replaced.
    Words.insert(Words.end(), {"--cuda-device-only", "--no-cuda-version-check",
                               "-Xclang", "-target-sdk-version=9.2"});
    llvm::append_range(Words, Flags);
    // Clang turns OpenMP off on the device, where nvcc keeps its macro.
    if (llvm::is_contained(HostCommand, "-fopenmp"))
      Words.emplace_back("-D_OPENMP=201511");
  }
  return Words;
}

} // namespace clang::tidy::logtidy
