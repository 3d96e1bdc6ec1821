//===--- NameFaults.h - Logged names that are not in scope ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CHECKS_OUT_OF_SCOPE_NAMEFAULTS_H
#define LOGTIDY_CHECKS_OUT_OF_SCOPE_NAMEFAULTS_H

#include "out-of-scope/ParseRecord.h"
#include "sites/LogUnit.h"

namespace clang::tidy::logtidy {

struct NameFault {
  enum Kind : uint8_t {
    /// The compiler rejects it.
    Rejected,
    /// It is in a log that this build compiles out.
    Discarded,
    /// It names a library function instead, as `time` or `index` may.
    Misbound,
    /// It is declared under another `#if` than the log.
    Conditional
  };

  Kind Is;
  StringRef Name;
  SourceLocation Loc;
  /// The local that was meant, if the function has one of that name.
  const VarDecl *Local;
  /// The body that declares that local, or else the function's.
  const Body *Owner;
  /// The log, from its first token to its semicolon.
  SourceRange Log;
  /// Whether the log stands directly in a block.
  bool StandsAlone;
  /// For a conditional name, where it is declared.
  SourceLocation Declared = {};
  /// No build compiles the argument that holds it.
  bool IsAlwaysDiscarded = false;
  /// For a conditional name, the toolchain's macro that its declaration needs,
  /// if the log has an `#if` too.
  StringRef Predefined = {};
};

/// The faults in \p U, in source order within each file. With
/// \p SeesHeaders false, what `#if` left out of the headers is unknown, and so
/// only the names of locals are judged.
std::vector<NameFault>
findNameFaults(const LogUnit &U, const ParseRecord &Parse, bool SeesHeaders);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_CHECKS_OUT_OF_SCOPE_NAMEFAULTS_H
