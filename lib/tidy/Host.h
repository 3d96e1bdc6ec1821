//===--- Host.h - What the program around the checks can do -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_TIDY_HOST_H
#define LOGTIDY_TIDY_HOST_H

#include "clang-tidy/ClangTidyDiagnosticConsumer.h"

namespace clang::tidy::logtidy {

class Collector;

/// The abilities of the program that runs the checks. The defaults are those of
/// clang-tidy. Code asks for the ability that it needs, and never for the host.
struct Host {
  static Host of(const ClangTidyContext &Context);

  /// If set, claims are judged later, together with those of the other units.
  Collector *JudgesLater = nullptr;
  /// A diagnostic needs no location to be shown.
  bool ShowsUnlocatedDiagnostics = true;
  /// A finding in a header is shown there. An editor would show it at one of
  /// its notes, with no fix and despite a NOLINT.
  bool ShowsHeaderFindings = true;
  /// A diagnostic is underlined. Without a range, one of its edits would be.
  bool UnderlinesRanges = false;
  /// Preprocessor callbacks are made for the headers too.
  bool PreprocessesHeaders = true;
  /// All fixes are applied in one go, Clang's spelling guesses among them, so
  /// one `#include` can serve several.
  bool AppliesAllFixes = true;
  /// The user picks among fixes, each under the text of a note that carries it.
  bool OffersActions = false;
  /// Nobody minds a wait while a large index is migrated.
  bool MayBlock = true;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_TIDY_HOST_H
