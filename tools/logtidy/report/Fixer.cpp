//===--- Fixer.cpp - Applies fixes to files -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "report/Fixer.h"
#include "report/EditSet.h"
#include "report/Formatter.h"
#include "support/Input.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

namespace clang::tidy::logtidy::cli {

namespace fs = llvm::sys::fs;

/// \p Code with \p Edits, which are in order. Notes in \p Changed where the new
/// code is.
static std::string applyEdits(StringRef Code, ArrayRef<Edit> Edits,
                              std::vector<tooling::Range> &Changed) {
  std::string Result;
  size_t Done = 0;
  for (const Edit &Written : Edits) {
    const Edit E = fitTo(Code, Written);
    Result += Code.slice(Done, E.Offset);
    // A range that ends at the start of a line would take that line in too.
    if (!addsIncludes(E))
      Changed.emplace_back(Result.size(),
                           StringRef(E.Text).rtrim("\r\n").size());
    Result += E.Text;
    Done = std::max<size_t>(Done, E.Offset + E.Length);
  }
  return Result += Code.substr(Done);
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
                           StringRef Digest, FixSink Store) {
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
  const std::string Edited = applyEdits(Code, Edits, Changed);
  Expected<std::string> Formatted = formatChanges(File, Edited, Changed);
  if (!Formatted)
    return Formatted.takeError();
  return Store(File, Code, *Formatted);
}

FixOutcome applyFixes(ArrayRef<Finding> Findings, bool OptIn,
                      const llvm::StringMap<std::string> &Digests,
                      FixSink Store) {
  FixOutcome Outcome;
  const EditSet Chosen(Findings, OptIn);
  Outcome.Deferred = Chosen.deferred();
  llvm::StringSet<> Written;
  for (const auto &[File, Pending] : Chosen.files()) {
    if (llvm::Error Error =
            fixFile(File, Pending.Edits, Digests.lookup(File), Store))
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
