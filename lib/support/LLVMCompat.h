//===--- LLVMCompat.h - Differences between LLVM versions -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SUPPORT_LLVMCOMPAT_H
#define LOGTIDY_SUPPORT_LLVMCOMPAT_H

#include "clang-tidy/ClangTidyDiagnosticConsumer.h"
#include "clang/Basic/DiagnosticOptions.h"
#include "llvm/Config/llvm-config.h"

// LLVM 22 moved the registry into ClangTidyModule.h.
#if LLVM_VERSION_MAJOR < 22
#include "clang-tidy/ClangTidyModuleRegistry.h" // IWYU pragma: export
#endif

namespace clang::tidy::logtidy {

/// How PrecompiledPreamble::Build takes its engine.
#if LLVM_VERSION_MAJOR < 22
using PreambleEngine = DiagnosticsEngine &;
#else
using PreambleEngine = IntrusiveRefCntPtr<DiagnosticsEngine>;
#endif

/// Gives \p Context an engine that reports to \p Consumer. LLVM 21 moved the
/// engine's options into the context.
inline std::unique_ptr<DiagnosticsEngine>
attachEngine(ClangTidyContext &Context, DiagnosticConsumer &Consumer) {
  const auto IDs = llvm::makeIntrusiveRefCnt<DiagnosticIDs>();
#if LLVM_VERSION_MAJOR < 21
  auto Engine = std::make_unique<DiagnosticsEngine>(
      IDs, new DiagnosticOptions, &Consumer, /*ShouldOwnClient=*/false);
  Context.setDiagnosticsEngine(Engine.get());
#else
  auto Options = std::make_unique<DiagnosticOptions>();
  auto Engine = std::make_unique<DiagnosticsEngine>(IDs, *Options, &Consumer,
                                                    /*ShouldOwnClient=*/false);
  Context.setDiagnosticsEngine(std::move(Options), Engine.get());
#endif
  return Engine;
}

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SUPPORT_LLVMCOMPAT_H
