//===--- Preamble.h - Reads little of an editor's preamble ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

/// \file
/// An editor keeps a file's headers precompiled. Listing their declarations or
/// macros in the usual way would load them all, the system's too, on each edit.

#ifndef LOGTIDY_AST_PREAMBLE_H
#define LOGTIDY_AST_PREAMBLE_H

#include "clang/AST/ASTContext.h"
#include "clang/Lex/Preprocessor.h"

namespace clang::tidy::logtidy {

/// Whether the headers are an editor's preamble, and no ordinary precompiled
/// header.
bool hasPreamble(Preprocessor &PP);

/// The declarations outside classes and functions in \p Header, which is
/// precompiled.
SmallVector<Decl *, 0> storedDeclsIn(Preprocessor &PP, FileID Header);

/// The declarations at file scope, in order. It may lack those of system
/// headers.
std::vector<const Decl *> topLevelDecls(ASTContext &Context, Preprocessor &PP);

/// Whether \p Matches holds for a macro whose name passes \p IsWanted.
bool hasMacro(Preprocessor &PP, llvm::function_ref<bool(StringRef)> IsWanted,
              llvm::function_ref<bool(const MacroInfo &)> Matches);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_AST_PREAMBLE_H
