//===--- Harness.cpp - What the fuzz targets share ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Harness.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/raw_ostream.h"

namespace clang::tidy::logtidy {

void require(bool Holds, const char *Property) {
  if (!Holds)
    llvm::report_fatal_error(llvm::Twine("it does not hold that ") + Property);
}

const std::string &asFile(llvm::StringRef Contents) {
  static const std::string Path = [] {
    llvm::SmallString<128> Created;
    require(!llvm::sys::fs::createTemporaryFile("logtidy-fuzz", "", Created),
            "a temporary file can be made");
    return Created.str().str();
  }();
  static const llvm::FileRemover Remover(Path);
  // Some file systems write a file to disk at once when it is truncated.
  require(!llvm::sys::fs::remove(Path), "the temporary file can be removed");
  std::error_code Problem;
  llvm::raw_fd_ostream(Path, Problem, llvm::sys::fs::CD_CreateNew) << Contents;
  require(!Problem, "the temporary file can be written");
  return Path;
}

} // namespace clang::tidy::logtidy

// NOLINTBEGIN(*-identifier-naming,*-reserved-identifier,*-internal-linkage)

extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  clang::tidy::logtidy::fuzz({Data, Size});
  return 0;
}

/// LLVM's inline allocators poison memory that its libraries, which are not
/// instrumented, hand out without unpoisoning.
extern "C" const char *__asan_default_options() {
  return "allow_user_poisoning=0";
}

// NOLINTEND(*-identifier-naming,*-reserved-identifier,*-internal-linkage)
