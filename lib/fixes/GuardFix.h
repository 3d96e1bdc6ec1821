//===--- GuardFix.h - Putting a guard around a log --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FIXES_GUARDFIX_H
#define LOGTIDY_FIXES_GUARDFIX_H

#include "fixes/Includes.h"
#include "fixes/Keys.h"

namespace clang::tidy::logtidy {

/// Writes guards. It takes a line in all its instantiations, since they share
/// one text that must suit every one of them.
class GuardWriter {
public:
  explicit GuardWriter(const LogUnit &U)
      : U(U), Includes(U),
        HasRuntime(isOnIncludePath(U, RuntimeHeader) &&
                   (U.language().CPlusPlus11 || U.language().C99)) {}

  /// Prints each distinct line once. \p IsShared tells whether several threads
  /// run it, which rules out a project's guard on a plain flag.
  Fix logOnce(ArrayRef<Line> Instances, llvm::function_ref<bool()> IsShared);
  /// Prints the line at most once a second.
  Fix limitRate(ArrayRef<Line> Instances);

  /// Adds the `#include` of the runtime to \p Edits, which use it at \p Where.
  Fix withRuntime(Fix Edits, const Line &Where);

private:
  /// What goes around the statements.
  struct Wrapping {
    std::string Before;
    std::string After;
    /// The name by which to call the log instead; "" keeps it.
    std::string Head;
    bool IsExpression = false;
    /// It may declare something, or be several statements.
    bool NeedsBlock = false;
    /// What goes after the semicolon.
    std::string AfterStatement = {};
    /// What is tested before the guard, so that a false condition or a level
    /// that is off does not spend it.
    std::string Precondition = {};

    /// These add to the precondition. They return why they cannot, or "".
    std::string hoistCondition(const LogUnit &U, const LogSite &Site);
    std::string hoistLevelTest(const LogUnit &U, const LogSite &Site);
    /// These put the precondition, and any braces, around the guard.
    void layOutAsStatement(bool StandsInBlock);
    void layOutAsOperand();
    Fix edits(const LogUnit &U, const Line &L,
              SourceLocation StatementEnd) const;
  };

  std::optional<Wrapping>
  projectTwin(const LogSite &Site, llvm::function_ref<bool()> IsShared) const;
  std::optional<Wrapping>
  libraryOnce(const Line &L, llvm::function_ref<bool()> IsShared) const;
  Fix standardGuard(const Line &L);
  Fix wrap(const Line &L, Wrapping Guard, bool TestsLevel) const;
  Fix withHeader(Fix Edits, StringRef Header, const Line &Where);

  const LogUnit &U;
  IncludePlacer Includes;
  bool HasRuntime;
};

/// Why no guard can stand where \p L is, whatever it prints; "" if one can.
std::string obstacleToGuard(const LogUnit &U, const Line &L);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FIXES_GUARDFIX_H
