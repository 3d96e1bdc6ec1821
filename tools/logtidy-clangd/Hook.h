//===--- Hook.h - Intercepts a call that clangd makes -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLANGD_HOOK_H
#define LOGTIDY_CLANGD_HOOK_H

// clangd has no plugin interface and installs no header, but its archives are
// installed. The linker's --wrap sends their calls of a function to ours.
// CMakeLists.txt lists the functions, each under a short name. Their signatures
// hold only LLVM's public types, and if a release changes a parameter the link
// fails, since the mangled name changes with it.

/// Ends the declaration of the function that clangd is to call.
#define LOGTIDY_REPLACES(Name) asm("__wrap_" LOGTIDY_SYMBOL_##Name)

/// Ends the declaration of the function that clangd would have called.
#define LOGTIDY_ORIGINAL(Name) asm("__real_" LOGTIDY_SYMBOL_##Name)

#endif // LOGTIDY_CLANGD_HOOK_H
