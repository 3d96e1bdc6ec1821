//===--- IndexMutator.cpp - Mutates an index and keeps it well-formed -----===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Summaries.h"

// NOLINTBEGIN(*-identifier-naming,*-internal-linkage)

extern "C" size_t LLVMFuzzerMutate(char *Data, size_t Size, size_t MaxSize);

/// Most changes to JSON only break its syntax, and never reach the solver. So
/// three times in four, this changes a summary in its packed form instead.
extern "C" size_t LLVMFuzzerCustomMutator(char *Data, size_t Size,
                                          size_t MaxSize, unsigned Seed) {
  using namespace clang::tidy::logtidy;
  constexpr unsigned MaxTries = 16;
  auto Units = summariesIn({Data, Size});
  if (Seed % 4 == 0 || !Units || Units->empty())
    return LLVMFuzzerMutate(Data, Size, MaxSize);

  UnitSummary &Chosen = (*Units)[Seed / 4 % Units->size()];
  std::string Packed;
  llvm::raw_string_ostream Packer(Packed);
  pack(Chosen, Packer);
  for (unsigned Try = 0; Try < MaxTries; ++Try) {
    std::string Bytes = Packed + std::string(Packed.size(), '\0');
    Bytes.resize(LLVMFuzzerMutate(Bytes.data(), Packed.size(), Bytes.size()));
    if (UnitSummary Changed; unpack(Bytes, Changed)) {
      Chosen = std::move(Changed);
      break;
    }
  }
  std::string Text;
  llvm::raw_string_ostream(Text) << llvm::json::Value(*Units);
  return Text.copy(Data, MaxSize);
}

// NOLINTEND(*-identifier-naming,*-internal-linkage)
