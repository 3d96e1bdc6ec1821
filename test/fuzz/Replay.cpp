//===--- Replay.cpp - Runs a fuzz target on stored inputs -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Harness.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

int main(int argc, char **argv) {
  using namespace clang::tidy::logtidy;
  require(argc > 1, "some input files are named");
  for (const char *Path : llvm::ArrayRef(argv, argc).drop_front()) {
    llvm::errs() << Path << '\n';
    const auto Input = llvm::MemoryBuffer::getFile(Path);
    require(static_cast<bool>(Input), "the input can be read");
    fuzz((*Input)->getBuffer());
  }
}
