//===--- LogUnit.cpp - A unit and its log sites ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "sites/LogUnit.h"
#include "sites/SiteFinder.h"
#include "llvm/Support/SaveAndRestore.h"

namespace clang::tidy::logtidy {

ArrayRef<LogSite> LogUnit::sites(const Body &B) const {
  constexpr unsigned MaxWrapperDepth = 8;
  if (const auto Known = Sites.find(&B); Known != Sites.end())
    return *Known->second;
  if (WrapperDepth == MaxWrapperDepth)
    return {};
  // The entry stays empty during the search, which ends a recursive one.
  std::vector<LogSite> &Entry =
      *(Sites[&B] = std::make_unique<std::vector<LogSite>>());
  const llvm::SaveAndRestore Deeper(WrapperDepth, WrapperDepth + 1);
  Entry = findSites(*this, B);
  return Entry;
}

} // namespace clang::tidy::logtidy
