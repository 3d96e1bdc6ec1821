//===--- Compilers.cpp - Code that depends on the compiler ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "printing/Compilers.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

bool namesCompiler(StringRef Switch) {
  return Switch.starts_with("__GNUC") || Switch.starts_with("__clang") ||
         Switch.starts_with("__INTEL_") || Switch.starts_with("__NVC") ||
         Switch.starts_with("_MSC_");
}

bool hasCodeForOneCompiler(StringRef Text) {
  // Each compiler that Clang stands in for defines `__GNUC__`, or none does.
  const auto AsksWhich = [](StringRef Test) {
    return Test.contains("__clang") || Test.contains("__GNUC_MINOR") ||
           (Test.contains("__GNUC__") &&
            Test.find_first_of("<>=") != StringRef::npos);
  };
  if (!AsksWhich(Text))
    return false;
  SmallVector<bool> Open;
  bool IsContinued = false;
  for (StringRef Line : llvm::split(Text, '\n')) {
    Line = Line.trim();
    // A macro's definition matters only where it is used.
    if (std::exchange(IsContinued, Line.ends_with("\\")))
      continue;
    if (!Line.consume_front("#")) {
      if (Line.contains(';') && llvm::is_contained(Open, true))
        return true;
      continue;
    }
    Line = Line.ltrim();
    if (Line.starts_with("if"))
      Open.push_back(AsksWhich(Line));
    else if (Line.starts_with("elif") && !Open.empty())
      Open.back() |= AsksWhich(Line);
    else if (Line.starts_with("endif") && !Open.empty())
      Open.pop_back();
  }
  return false;
}

} // namespace clang::tidy::logtidy
