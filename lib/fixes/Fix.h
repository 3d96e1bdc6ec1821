//===--- Fix.h - Edits, or the reason that there are none -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FIXES_FIX_H
#define LOGTIDY_FIXES_FIX_H

#include "summary/Conduct.h"
#include "clang/Basic/Diagnostic.h"
#include "llvm/ADT/Twine.h"
#include <string>

namespace clang::tidy::logtidy {

/// What a unit must offer for a fix to compile. These are bits of a set.
enum Facility : uint8_t {
  RuntimeGuards = 1U << 0U,
  /// The runtime's header is the full one.
  RuntimeKeys = 1U << 1U,
  AtomicClass = 1U << 2U,
  AtomicFlag = 1U << 3U
};

struct Fix {
  SmallVector<FixItHint, 2> Edits;
  /// The `#include` that the edits need and their file lacks; null if none. It
  /// stands apart because several fixes share it.
  FixItHint Include;
  /// Why there are no edits, worded to follow "no fix is offered: ".
  std::string Obstacle;

  /// What keeps the edits from being shown to be safe; or "".
  std::string Doubt = {};
  Presumptions Presumed = {};
  uint8_t Facilities = 0;
  /// It is in a template, and another instantiation may need another fix.
  bool RestsOnInstantiation = false;

  static Fix blocked(const Twine &Why) { return {{}, {}, Why.str()}; }
  /// Makes this one fix with \p Other.
  void add(const Fix &Other) {
    llvm::append_range(Edits, Other.Edits);
    llvm::append_range(Presumed.Calls, Other.Presumed.Calls);
    Presumed.Streams |= Other.Presumed.Streams;
    Presumed.PrintsNumbers |= Other.Presumed.PrintsNumbers;
    Presumed.IsNoRepeat |= Other.Presumed.IsNoRepeat;
    Presumed.HasOneThread |= Other.Presumed.HasOneThread;
    Presumed.HasNoThreads |= Other.Presumed.HasNoThreads;
    Include = Other.Include.isNull() ? Include : Other.Include;
    Obstacle = Obstacle.empty() ? Other.Obstacle : Obstacle;
    Doubt = Doubt.empty() ? Other.Doubt : Doubt;
    Facilities |= Other.Facilities;
    RestsOnInstantiation |= Other.RestsOnInstantiation;
    if (!Obstacle.empty())
      *this = blocked(Obstacle);
  }
  explicit operator bool() const { return !Edits.empty(); }
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FIXES_FIX_H
