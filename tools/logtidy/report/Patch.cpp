//===--- Patch.cpp - A change to a file as a unified diff -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "report/Patch.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace clang::tidy::logtidy::cli {

static constexpr size_t ContextLines = 3;

/// Each line keeps its end.
static std::vector<StringRef> linesOf(StringRef Text) {
  std::vector<StringRef> Lines;
  while (!Text.empty()) {
    Lines.push_back(
        Text.take_front(std::min(Text.find('\n'), Text.size()) + 1));
    Text = Text.drop_front(Lines.back().size());
  }
  return Lines;
}

namespace {

/// The lines from OldBegin to OldEnd become those from NewBegin to NewEnd.
struct Change {
  size_t OldBegin, OldEnd, NewBegin, NewEnd;
};

} // namespace

/// The fewest lines to drop from \p Old and \p New so that they begin alike.
/// Fixes are small, so the nearest match will do.
static std::pair<size_t, size_t> nextMatch(ArrayRef<StringRef> Old,
                                           ArrayRef<StringRef> New) {
  for (size_t Sum = 1; Sum < Old.size() + New.size(); ++Sum)
    for (size_t I = 0; I <= Sum; ++I)
      if (I < Old.size() && Sum - I < New.size() && Old[I] == New[Sum - I])
        return {I, Sum - I};
  return {Old.size(), New.size()};
}

static std::vector<Change> changesBetween(ArrayRef<StringRef> Old,
                                          ArrayRef<StringRef> New) {
  std::vector<Change> Changes;
  for (size_t I = 0, J = 0; I < Old.size() || J < New.size(); ++I, ++J) {
    if (I < Old.size() && J < New.size() && Old[I] == New[J])
      continue;
    const auto [Removed, Added] =
        nextMatch(Old.drop_front(I), New.drop_front(J));
    Changes.push_back({I, I + Removed, J, J + Added});
    I += Removed;
    J += Added;
  }
  return Changes;
}

/// \p Path as Git spells it: in quotes, with octal escapes, unless it is plain.
static std::string spell(const Twine &Path) {
  std::string Escaped;
  llvm::raw_string_ostream(Escaped).write_escaped(Path.str());
  const bool IsPlain = Escaped.find_first_of("\\ ") == std::string::npos;
  return IsPlain ? Escaped : '"' + Escaped + '"';
}

static void printLines(char Mark, ArrayRef<StringRef> Lines, size_t Begin,
                       size_t End, raw_ostream &OS) {
  for (const StringRef Line : Lines.slice(Begin, End - Begin))
    OS << Mark << Line
       << (Line.ends_with("\n") ? "" : "\n\\ No newline at end of file\n");
}

static void printHunk(ArrayRef<Change> Changes, ArrayRef<StringRef> Old,
                      ArrayRef<StringRef> New, raw_ostream &OS) {
  const Change &First = Changes.front();
  const Change &Last = Changes.back();
  const size_t Before = std::min(ContextLines, First.OldBegin);
  const size_t After = std::min(ContextLines, Old.size() - Last.OldEnd);
  OS << "@@ -" << First.OldBegin - Before + 1 << ','
     << Before + Last.OldEnd - First.OldBegin + After << " +"
     << First.NewBegin - Before + 1 << ','
     << Before + Last.NewEnd - First.NewBegin + After << " @@\n";
  size_t Done = First.OldBegin - Before;
  for (const Change &Next : Changes) {
    printLines(' ', Old, Done, Next.OldBegin, OS);
    printLines('-', Old, Next.OldBegin, Next.OldEnd, OS);
    printLines('+', New, Next.NewBegin, Next.NewEnd, OS);
    Done = Next.OldEnd;
  }
  printLines(' ', Old, Done, Done + After, OS);
}

void printPatch(StringRef Path, StringRef OldText, StringRef NewText,
                raw_ostream &OS) {
  const std::vector<StringRef> Old = linesOf(OldText);
  const std::vector<StringRef> New = linesOf(NewText);
  const std::vector<Change> Changes = changesBetween(Old, New);
  if (Changes.empty())
    return;
  const std::string From = spell("a/" + Path);
  const std::string To = spell("b/" + Path);
  OS << "diff --git " << From << ' ' << To << "\n--- " << From << "\n+++ " << To
     << '\n';
  for (ArrayRef<Change> Rest = Changes; !Rest.empty();) {
    size_t Count = 1;
    while (Count < Rest.size() &&
           Rest[Count].OldBegin - Rest[Count - 1].OldEnd <= 2 * ContextLines)
      ++Count;
    printHunk(Rest.take_front(Count), Old, New, OS);
    Rest = Rest.drop_front(Count);
  }
}

} // namespace clang::tidy::logtidy::cli
