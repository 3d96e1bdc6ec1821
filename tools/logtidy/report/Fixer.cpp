//===--- Fixer.cpp - Applies fixes to files -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "report/Fixer.h"
#include "support/Input.h"
#include "support/Output.h"
#include "clang/Format/Format.h"
#include "clang/Tooling/Core/Replacement.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include <map>

namespace clang::tidy::logtidy::cli {

namespace fs = llvm::sys::fs;

static constexpr StringRef ByteOrderMark = "\xEF\xBB\xBF";

/// Whether \p E does nothing but add #include lines.
static bool addsIncludes(const Edit &E) {
  return E.Length == 0 && StringRef(E.Text).contains("#include") &&
         llvm::all_of(llvm::split(E.Text, '\n'), [](StringRef Line) {
           return Line.trim().empty() || Line.starts_with("#include");
         });
}

namespace {

/// The edits that one file will get.
class FileEdits {
public:
  bool conflictsWith(const Edit &New) const {
    return llvm::any_of(Edits, [&](const Edit &Old) {
      return New.Offset < Old.Offset + Old.Length &&
             Old.Offset < New.Offset + New.Length;
    });
  }

  /// Each fix brings the includes that it needs; the file gets each one once.
  void add(Edit New) {
    if (addsIncludes(New)) {
      std::string Fresh;
      for (StringRef Rest = New.Text; !Rest.empty();) {
        const StringRef Line =
            Rest.take_front(std::min(Rest.find('\n'), Rest.size()) + 1);
        Rest = Rest.drop_front(Line.size());
        if (Line.trim().empty() || Includes.insert(Line.trim()).second)
          Fresh += Line;
      }
      if (StringRef(Fresh).trim().empty())
        return;
      New.Text = std::move(Fresh);
    }
    // At one offset, includes come first and what replaces text comes last.
    auto Before = [](const Edit &A, const Edit &B) {
      return std::tuple(A.Offset, A.Length, !addsIncludes(A)) <
             std::tuple(B.Offset, B.Length, !addsIncludes(B));
    };
    auto Place = llvm::upper_bound(Edits, New, Before);
    Edits.insert(Place, std::move(New));
  }

  /// In order of offset.
  ArrayRef<Edit> edits() const { return Edits; }

private:
  std::vector<Edit> Edits;
  llvm::StringSet<> Includes;
};

} // namespace

/// \p Text with the line ends that \p Code has around \p Offset.
static std::string withLineEnds(StringRef Text, StringRef Code, size_t Offset) {
  size_t End = Code.find('\n', Offset);
  if (End == StringRef::npos)
    End = Code.rfind('\n');
  if (End == StringRef::npos || !Code.take_front(End).ends_with("\r"))
    return Text.str();
  std::string Result;
  for (const char C : Text) {
    if (C == '\n' && !StringRef(Result).ends_with("\r"))
      Result += '\r';
    Result += C;
  }
  return Result;
}

/// \p Edits as replacements in \p Code. Notes in \p Changed where the new code
/// will be.
static tooling::Replacements
toReplacements(StringRef Code, ArrayRef<Edit> Edits,
               std::vector<tooling::Range> &Changed) {
  const unsigned Start =
      Code.starts_with(ByteOrderMark) ? ByteOrderMark.size() : 0;
  tooling::Replacements All;
  for (const Edit &E : Edits) {
    const unsigned Begin = std::max(E.Offset, Start);
    const unsigned End = std::max(E.Offset + E.Length, Start);
    const unsigned Shifted = All.getShiftedCodePosition(Begin);
    const std::string Text = withLineEnds(E.Text, Code, E.Offset);
    // A range that ends at the start of a line would take that line in too.
    if (!addsIncludes(E))
      Changed.emplace_back(Shifted, StringRef(Text).rtrim("\r\n").size());
    // Unlike `add`, this keeps two insertions at one place, in their order.
    All =
        All.merge(tooling::Replacements({E.File, Shifted, End - Begin, Text}));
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
  std::map<std::string, FileEdits> Files;
  std::vector<ArrayRef<Edit>> Accepted;
  for (const Finding &F : Findings) {
    const ArrayRef<Edit> Fix =
        F.Edits.empty() && OptIn ? F.optInEdits() : ArrayRef(F.Edits);
    if (llvm::any_of(Fix, [&](const Edit &E) {
          return Files[E.File].conflictsWith(E);
        })) {
      ++Outcome.Deferred;
    } else if (!Fix.empty()) {
      Accepted.push_back(Fix);
      for (const Edit &E : Fix)
        Files[E.File].add(E);
    }
  }

  llvm::StringSet<> Written;
  for (const auto &[File, Pending] : Files) {
    if (Pending.edits().empty())
      continue;
    if (llvm::Error Error =
            fixFile(File, Pending.edits(), Digests.lookup(File)))
      Outcome.Problems.push_back(
          {File, "was not fixed: " + llvm::toString(std::move(Error)), {}});
    else
      Written.insert(File);
  }
  Outcome.Applied = llvm::count_if(Accepted, [&](ArrayRef<Edit> Fix) {
    return llvm::all_of(
        Fix, [&](const Edit &E) { return Written.contains(E.File); });
  });
  return Outcome;
}

} // namespace clang::tidy::logtidy::cli
