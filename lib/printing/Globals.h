//===--- Globals.h - What the state outside a log stands for ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_PRINTING_GLOBALS_H
#define LOGTIDY_PRINTING_GLOBALS_H

#include "sites/LogUnit.h"

namespace clang::tidy::logtidy {

/// Whether the name of \p Member, or that of its class, shows that it controls
/// output. The `severity` of an event and the `level` of a node are data.
bool belongsToLogger(const ValueDecl &Member);

/// Whether a value of \p Type can lead to other memory.
bool holdsPointers(QualType Type);

/// Knows the globals that keep their first value, and those that hold a level.
class Constants {
public:
  explicit Constants(const LogUnit &U) : U(U) {}

  /// Whether \p Global is `const`, or is this unit's alone and only ever read.
  bool contains(const VarDecl &Global);
  /// Whether \p State holds the level from which a logger prints: its type
  /// lists levels, or its name is that of a level and of nothing else.
  /// `g_log_level` and `min_level_` are such, and `mip_level` is not. Nor is a
  /// bare `level` that is counted up and down.
  bool holdsLogLevel(const ValueDecl &State);

private:
  bool isOnlyRead(const VarDecl &Global);

  const LogUnit &U;
  std::optional<llvm::DenseSet<const Decl *>> Changed;
  llvm::DenseMap<const ValueDecl *, bool> Levels;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_PRINTING_GLOBALS_H
