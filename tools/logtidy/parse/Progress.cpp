//===--- Progress.cpp - A progress bar for terminals ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/Progress.h"
#include "support/Printable.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

namespace clang::tidy::logtidy::cli {

static constexpr StringRef ClearLine = "\r\033[K";

ProgressBar::ProgressBar(size_t Total)
    : Total(Total),
      Shown(Total > 0 && llvm::sys::Process::StandardErrHasColors()) {
  draw("");
}

ProgressBar::~ProgressBar() {
  if (Shown)
    llvm::errs() << ClearLine;
}

void ProgressBar::advance(StringRef File) {
  ++Done;
  draw(llvm::sys::path::filename(File));
}

void ProgressBar::draw(StringRef File) const {
  if (!Shown)
    return;
  // The whole fits in 80 columns, as a wrapped line could not be redrawn.
  constexpr size_t BarWidth = 24;
  constexpr size_t NameWidth = 36;
  std::string Bar(BarWidth * Done / Total, '#');
  Bar.resize(BarWidth, '-');
  llvm::errs() << llvm::formatv("{0}[{1}] {2}/{3} {4}", ClearLine, Bar, Done,
                                Total, printable(File.take_front(NameWidth)))
                      .str();
}

} // namespace clang::tidy::logtidy::cli
