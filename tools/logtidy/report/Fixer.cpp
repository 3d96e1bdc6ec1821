//===--- Fixer.cpp - Applies fixes to files -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "report/Fixer.h"
#include "report/EditSet.h"
#include "support/Input.h"
#include "support/Output.h"
#include "clang/Format/Format.h"
#include "clang/Tooling/Core/Replacement.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

namespace clang::tidy::logtidy::cli {

namespace fs = llvm::sys::fs;

/// \p Edits as replacements in \p Code. Notes in \p Changed where the new code
/// will be.
static tooling::Replacements
toReplacements(StringRef Code, ArrayRef<Edit> Edits,
               std::vector<tooling::Range> &Changed) {
  tooling::Replacements All;
  for (const Edit &Written : Edits) {
    const Edit E = fitTo(Code, Written);
    const unsigned Shifted = All.getShiftedCodePosition(E.Offset);
    // A range that ends at the start of a line would take that line in too.
    if (!addsIncludes(E))
      Changed.emplace_back(Shifted, StringRef(E.Text).rtrim("\r\n").size());
    // Unlike `add`, this keeps two insertions at one place, in their order.
    All = All.merge(tooling::Replacements({E.File, Shifted, E.Length, E.Text}));
  }
  return All;
}

/// Formats the \p Changed parts of \p Code, if the project has a .clang-format.
/// Includes are not sorted, since their order can matter.
static Expected<std::string> formatChanges(StringRef File, StringRef Code,
                                           ArrayRef<tooling::Range> Changed) {
  Expected<format::FormatStyle> Style =
      format::getStyle("file", File, /*FallbackStyle=*/"none", Code,
                       /*FS=*/nullptr, /*AllowUnknownOptions=*/true);
  if (!Style)
    return Style.takeError();
  Style->LineEnding = format::FormatStyle::LE_DeriveLF;
  // Splitting a literal could change what a macro stringifies or pastes.
  Style->BreakStringLiterals = false;
  return tooling::applyAllReplacements(
      Code, format::reformat(*Style, Code, Changed, File));
}

/// A file is replaced, not written to, so the system would allow both of these.
static llvm::Error checkReplaceable(StringRef File) {
  fs::file_status Status;
  if (std::error_code Code = fs::status(File, Status))
    return llvm::errorCodeToError(Code);
  // Root can write to any file, but the mode says what was meant.
  if (!(Status.permissions() & fs::owner_write) || !fs::can_write(File))
    return llvm::createStringError("it is read-only");
  if (Status.getLinkCount() > 1)
    return llvm::createStringError(
        "it has " + Twine(Status.getLinkCount()) +
        " hard links, which a fix cannot keep; replace it with a copy first");
  return llvm::Error::success();
}

static llvm::Error fixFile(StringRef File, ArrayRef<Edit> Edits,
                           StringRef Digest) {
  if (llvm::Error Error = checkReplaceable(File))
    return Error;
  auto Buffer = llvm::MemoryBuffer::getFile(File);
  if (!Buffer)
    return llvm::errorCodeToError(Buffer.getError());
  const StringRef Code = (*Buffer)->getBuffer();
  if (digest(Code) != Digest)
    return llvm::createStringError("it changed after it was analysed");
  if (llvm::any_of(Edits, [&](const Edit &E) {
        return E.Offset + E.Length > Code.size();
      }))
    return llvm::createStringError("an edit lies beyond its end");

  std::vector<tooling::Range> Changed;
  Expected<std::string> Edited =
      tooling::applyAllReplacements(Code, toReplacements(Code, Edits, Changed));
  if (!Edited)
    return Edited.takeError();
  Expected<std::string> Formatted = formatChanges(File, *Edited, Changed);
  if (!Formatted)
    return Formatted.takeError();
  return writeFile(File, *Formatted);
}

FixOutcome applyFixes(ArrayRef<Finding> Findings, bool OptIn,
                      const llvm::StringMap<std::string> &Digests) {
  FixOutcome Outcome;
  const EditSet Chosen(Findings, OptIn);
  Outcome.Deferred = Chosen.deferred();
  llvm::StringSet<> Written;
  for (const auto &[File, Pending] : Chosen.files()) {
    if (llvm::Error Error = fixFile(File, Pending.Edits, Digests.lookup(File)))
      Outcome.Problems.push_back(
          {File, "was not fixed: " + llvm::toString(std::move(Error)), {}});
    else
      Written.insert(File);
  }
  Outcome.Applied = llvm::count_if(Chosen.fixes(), [&](ArrayRef<Edit> Fix) {
    return llvm::all_of(
        Fix, [&](const Edit &E) { return Written.contains(E.File); });
  });
  return Outcome;
}

} // namespace clang::tidy::logtidy::cli
