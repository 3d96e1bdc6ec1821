//===--- LineHashes.cpp - Lines as GitHub knows them ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "report/LineHashes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/JSON.h"

namespace clang::tidy::logtidy::cli {

std::vector<std::string> lineHashesOf(StringRef Text) {
  // A hash is a polynomial in the first UTF-16 units from the start of its
  // line, but for blanks. The file ends in 0xFFFF, and then zeros.
  constexpr size_t HashedUnits = 100;
  constexpr uint64_t Base = 37;
  SmallVector<llvm::UTF16, 0> All;
  llvm::convertUTF8ToUTF16String(
      llvm::json::isUTF8(Text) ? Text.str() : llvm::json::fixUTF8(Text), All);

  std::vector<llvm::UTF16> Units;
  std::vector<size_t> Starts = {0};
  for (const auto [Index, Unit] : llvm::enumerate(All)) {
    if (Unit == ' ' || Unit == '\t' ||
        (Unit == '\n' && Index > 0 && All[Index - 1] == '\r'))
      continue;
    Units.push_back(Unit == '\r' ? '\n' : Unit);
    if (Units.back() == '\n')
      Starts.push_back(Units.size());
  }
  Units.push_back(0xFFFF);
  Units.resize(Units.size() + HashedUnits);

  std::vector<std::string> Hashes;
  llvm::StringMap<unsigned> Counts;
  for (const size_t Start : Starts) {
    uint64_t Sum = 0;
    for (const llvm::UTF16 Unit : ArrayRef(Units).slice(Start, HashedUnits))
      Sum = (Sum * Base) + Unit;
    const std::string Digits = llvm::utohexstr(Sum, /*LowerCase=*/true);
    Hashes.push_back(Digits + ":" + std::to_string(++Counts[Digits]));
  }
  return Hashes;
}

} // namespace clang::tidy::logtidy::cli
