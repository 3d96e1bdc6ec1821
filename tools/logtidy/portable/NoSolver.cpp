//===--- NoSolver.cpp - Keeps Z3 out of the static program ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/SMTAPI.h"

// clang-tidy's library refers to the static analyser, and that to these. LLVM's
// own definitions would need Z3, though no check of ours gets here.

llvm::SMTSolverRef llvm::CreateZ3Solver() {
  report_fatal_error("logtidy is built without Z3");
}

void llvm::SMTSolver::dump() const {}
