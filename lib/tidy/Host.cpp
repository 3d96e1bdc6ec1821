//===--- Host.cpp - What the program around the checks can do -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "tidy/Host.h"
#include "tidy/Collector.h"

namespace clang::tidy::logtidy {

static Host editor() {
  Host Editor;
  Editor.ShowsUnlocatedDiagnostics = false;
  Editor.ShowsHeaderFindings = false;
  Editor.UnderlinesRanges = true;
  Editor.PreprocessesHeaders = false;
  Editor.AppliesAllFixes = false;
  Editor.OffersActions = true;
  Editor.MayBlock = false;
  return Editor;
}

Host Host::of(const ClangTidyContext &Context) {
  if (Context.areDiagsSelfContained())
    return editor();
  Host Batch;
  Batch.JudgesLater = Collector::installed();
  return Batch;
}

} // namespace clang::tidy::logtidy
