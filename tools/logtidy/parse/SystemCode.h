//===--- SystemCode.h - Spares the parse what no check reads ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PARSE_SYSTEMCODE_H
#define LOGTIDY_CLI_PARSE_SYSTEMCODE_H

#include <cstdint>
#include <memory>

namespace clang {
class ASTConsumer;
class CompilerInstance;
} // namespace clang

namespace clang::tidy::logtidy::cli {

/// How much work on system headers a parse saves. No check looks into their
/// functions.
enum class Thrift : uint8_t {
  /// It skips the bodies of those that are no templates.
  Plain,
  /// A template's body is parsed only to be instantiated, and is instantiated
  /// only if that may lead to the user's code. A shared parse also puts
  /// standard headers off. Both can reject valid code, so an error proves
  /// nothing.
  Eager
};

/// Sets \p Compiler up to leave that out. The result must consume its AST,
/// before the checks do.
std::unique_ptr<ASTConsumer> skipSystemCode(CompilerInstance &Compiler,
                                            Thrift Level);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PARSE_SYSTEMCODE_H
