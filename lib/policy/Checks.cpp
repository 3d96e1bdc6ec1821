//===--- Checks.cpp - The checks' names and descriptions ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "policy/Checks.h"

namespace clang::tidy::logtidy {

llvm::ArrayRef<CheckInfo> allChecks() {
  static constexpr CheckInfo Catalogue[] = {
#define CHECK(Id, Name, Class, Default, Summary, Help)                         \
  {Name, CheckInfo::Default, Summary, Help},
#include "policy/Checks.def"
  };
  return Catalogue;
}

std::string recommendedChecks() {
  std::string Globs = "logtidy-*";
  for (const CheckInfo &Check : allChecks())
    if (Check.Default == CheckInfo::Off)
      Globs += ",-" + Check.Name.str();
  return Globs;
}

} // namespace clang::tidy::logtidy
