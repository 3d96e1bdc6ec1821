//===--- TidySession.cpp - What checks need in order to run ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "plan/TidySession.h"
#include "support/LLVMCompat.h"

namespace clang::tidy::logtidy::cli {

// Overlapping fixes are kept, as most candidates will not become findings.
TidySession::TidySession(const ClangTidyOptions &Options)
    : Context(std::make_unique<DefaultOptionsProvider>(ClangTidyGlobalOptions(),
                                                       Options)),
      Consumer(Context, /*ExternalDiagEngine=*/nullptr,
               /*RemoveIncompatibleErrors=*/false),
      Engine(attachEngine(Context, Consumer)) {}

} // namespace clang::tidy::logtidy::cli
