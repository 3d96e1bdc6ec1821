//===--- EditSet.cpp - The fixes that can be made together ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "report/EditSet.h"
#include "policy/Checks.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy::cli {

static constexpr StringRef ByteOrderMark = "\xEF\xBB\xBF";

bool addsIncludes(const Edit &E) {
  return E.Length == 0 && StringRef(E.Text).contains("#include") &&
         llvm::all_of(llvm::split(E.Text, '\n'), [](StringRef Line) {
           return Line.trim().empty() || Line.starts_with("#include");
         });
}

EditSet::EditSet(ArrayRef<Finding> Findings, bool OptIn) {
  // A log that has moved can still be guarded, but a guarded one cannot move.
  std::vector<size_t> Order;
  for (const bool Moves : {true, false})
    for (const auto &[Position, F] : llvm::enumerate(Findings))
      if ((F.Check == OutOfScopeName) == Moves)
        Order.push_back(Position);
  for (const size_t Position : Order) {
    const Finding &F = Findings[Position];
    const ArrayRef<Edit> Fix =
        F.Edits.empty() && OptIn ? F.optInEdits() : ArrayRef(F.Edits);
    if (llvm::any_of(Fix, [&](const Edit &E) { return conflictsWith(E); })) {
      ++Deferred;
    } else if (!Fix.empty()) {
      Fixes.push_back(Fix);
      for (const Edit &E : Fix)
        add(E, Position);
    }
  }
}

bool EditSet::conflictsWith(const Edit &New) const {
  const auto Found = Files.find(New.File);
  if (Found == Files.end())
    return false;
  // They are in order, so only the last few in front of its end can reach it.
  const ArrayRef<Edit> All = Found->second.Edits;
  // Of two insertions at one place, either may belong inside the other.
  const auto IsCode = [&](const Edit &E) {
    return E.Offset == New.Offset && E.Length == 0 && !addsIncludes(E);
  };
  const ArrayRef<Edit> FromHere = {
      llvm::partition_point(
          All, [&](const Edit &Old) { return Old.Offset < New.Offset; }),
      All.end()};
  if (IsCode(New) && llvm::any_of(FromHere.take_while([&](const Edit &Old) {
        return Old.Offset == New.Offset;
      }),
                                  IsCode))
    return true;
  const Edit *End = llvm::partition_point(All, [&](const Edit &Old) {
    return Old.Offset < New.Offset + New.Length;
  });
  for (const Edit &Old : llvm::reverse(ArrayRef(All.begin(), End)))
    if (Old.Length != 0 || Old.Offset != New.Offset)
      return New.Offset < Old.Offset + Old.Length;
  return false;
}

void EditSet::add(Edit New, size_t Owner) {
  File &Target = Files[New.File];
  if (addsIncludes(New)) {
    std::string Fresh;
    for (StringRef Rest = New.Text; !Rest.empty();) {
      const StringRef Line =
          Rest.take_front(std::min(Rest.find('\n'), Rest.size()) + 1);
      Rest = Rest.drop_front(Line.size());
      if (Line.trim().empty() || Target.Includes.insert(Line.trim()).second)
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
  const auto Place = llvm::upper_bound(Target.Edits, New, Before);
  Target.Owners.insert(Target.Owners.begin() + (Place - Target.Edits.begin()),
                       Owner);
  Target.Edits.insert(Place, std::move(New));
}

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

Edit fitTo(StringRef Code, const Edit &E) {
  const unsigned Start =
      Code.starts_with(ByteOrderMark) ? ByteOrderMark.size() : 0;
  const unsigned Begin = std::max(E.Offset, Start);
  const unsigned End = std::max(E.Offset + E.Length, Start);
  return {E.File, Begin, End - Begin, withLineEnds(E.Text, Code, E.Offset)};
}

} // namespace clang::tidy::logtidy::cli
