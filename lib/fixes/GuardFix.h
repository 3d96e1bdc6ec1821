//===--- GuardFix.h - Fixes that put a guard around a log -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FIXES_GUARDFIX_H
#define LOGTIDY_FIXES_GUARDFIX_H

#include "fixes/Conditionals.h"
#include "fixes/Includes.h"
#include "fixes/Keys.h"
#include "fixes/OnceForms.h"
#include "fixes/RuntimeCopy.h"

namespace clang::tidy::logtidy {

/// Tells whether several threads run a log, which rules out a plain flag.
using SharingTest = llvm::function_ref<bool()>;

/// Writes guards. It takes a line in all its instantiations, since they share
/// one text that must suit every one of them.
class GuardWriter {
public:
  explicit GuardWriter(PrintAnalysis &Printer)
      : Printer(Printer), U(Printer.unit()), Includes(U),
        Runtime(RuntimeCopy::of(U)), Builds(U) {}

  PrintAnalysis &printer() const { return Printer; }

  /// Prints each distinct line once.
  Fix logOnce(ArrayRef<Line> Instances, SharingTest IsShared);
  /// Prints the line at most once a second.
  Fix limitRate(ArrayRef<Line> Instances);

  /// Adds the `#include` of the runtime to \p Edits, which use \p Needed of it
  /// at \p Where.
  Fix withRuntime(Fix Edits, Facility Needed, const Line &Where);
  /// Why the macro of \p L may not compile behind the keys \p Needed; or "".
  std::string doubtAboutMacro(const Line &L, const Keys &Needed);

private:
  Fix chooseGuard(const Line &L, const Keys &Needed, SharingTest IsShared);
  Fix standardGuard(const Line &L, const Keys &Needed);
  Fix wrap(const Line &L, Wrapping Guard, const Keys &Needed);
  bool differsBetweenBuilds(const Line &L);
  StringRef nameOfOneBuild(const Line &L, const Keys &Needed);
  Fix withHeader(Fix Edits, StringRef Header, const Line &Where);

  PrintAnalysis &Printer;
  const LogUnit &U;
  IncludePlacer Includes;
  const RuntimeCopy Runtime;
  Conditionals Builds;
  std::optional<bool> HasOwnAtomics;
  std::optional<StringRef> Clash;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FIXES_GUARDFIX_H
