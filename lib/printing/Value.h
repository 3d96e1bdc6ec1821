//===--- Value.h - What the interpreter knows of a value --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_PRINTING_VALUE_H
#define LOGTIDY_PRINTING_VALUE_H

#include "summary/Conduct.h"
#include "clang/AST/Decl.h"

namespace clang::tidy::logtidy {

/// A set with one bit for each outcome of each test of the level.
using LevelOutcomes = uint64_t;

/// A number, or the memory that a pointer, an lvalue or an object stands for.
/// The default is what the log's keys determine, such as a literal.
struct Value {
  /// What it is computed from that no key covers. These are bits of a set.
  enum Origin : uint8_t {
    /// It may be tested, and not printed.
    FromLevel = 1U << 0U,
    /// It may be printed, as every library prints a time, and not tested.
    FromClock = 1U << 1U,
    FromState = 1U << 2U
  };

  /// The log's own storage that it stands for; 0 if none.
  unsigned Cell = 0;
  /// The inputs, each a pointer or an object, that it leads into.
  ParameterSet Inputs = 0;
  StreamSet Streams = 0;
  /// It stands for memory that outlives the log, and may change.
  bool IsOutside = false;

  /// It is reached from a global, and not from an object of the caller's.
  bool IsGlobal = false;

  /// It points to the characters of an object, which need have no terminator.
  /// A key holds those characters, and not where they lie or what follows them.
  bool IsInString = false;
  bool MayLackEnd = false;

  uint8_t Origins = 0;
  /// The outcomes of level tests under which it came about.
  LevelOutcomes Under = 0;
  /// What to call it in a doubt.
  const ValueDecl *Source = nullptr;
  /// How it ends as a text. That of a cell is in the cell.
  Endings Ends = AnyEnding;
  std::optional<int64_t> Number;

  static Value text(Endings Ends) {
    Value Text;
    Text.Ends = Ends;
    return Text;
  }

  static Value outside(const ValueDecl *Source, bool IsGlobal = false) {
    Value Memory;
    Memory.IsGlobal = IsGlobal;
    Memory.IsOutside = true;
    Memory.Source = Source;
    return Memory;
  }

  /// Whether it is an object of the caller's that the log names by itself. It
  /// may be another one each time, and no key tells.
  bool isUnkeyed() const { return IsOutside && !IsGlobal; }

  /// Notes that this is computed from \p Operand too.
  Value &dependOn(const Value &Operand) {
    if (Operand.Origins != 0 && (Origins & FromState) == 0)
      Source = Operand.Source;
    Origins |= Operand.Origins;
    Under |= Operand.Under;
    return *this;
  }

  /// Makes this either what it was or \p Other.
  void join(const Value &Other) {
    dependOn(Other);
    IsGlobal = (IsGlobal || !IsOutside) && (Other.IsGlobal || !Other.IsOutside);
    IsOutside |=
        Other.IsOutside || (Cell != 0 && Other.Cell != 0 && Cell != Other.Cell);
    Source = Source ? Source : Other.Source;
    Cell = std::max(Cell, Other.Cell);
    IsInString |= Other.IsInString;
    MayLackEnd |= Other.MayLackEnd;
    Inputs |= Other.Inputs;
    Streams |= Other.Streams;
    Ends |= Other.Ends;
    if (Number != Other.Number)
      Number.reset();
  }
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_PRINTING_VALUE_H
