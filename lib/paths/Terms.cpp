//===--- Terms.cpp - Symbolic values --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "paths/Terms.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"
#include <map>

namespace clang::tidy::logtidy {

bool Term::mentions(const Term *Part) const {
  if (Size <= Part->Size)
    return this == Part;
  return llvm::any_of(
      Operands, [&](const Term *Operand) { return Operand->mentions(Part); });
}

void Term::Profile(llvm::FoldingSetNodeID &ID) const {
  ID.AddInteger(static_cast<unsigned>(Is));
  ID.AddInteger(Number);
  ID.AddPointer(Symbol);
  for (const Term *Operand : Operands)
    ID.AddPointer(Operand);
}

static int64_t bounded(int64_t Value) {
  return std::clamp(Value, -TermPool::Largest, TermPool::Largest);
}

static int64_t product(int64_t Left, int64_t Right) {
  int64_t Result = 0;
  if (llvm::MulOverflow(Left, Right, Result))
    return (Left < 0) == (Right < 0) ? TermPool::Largest : -TermPool::Largest;
  return bounded(Result);
}

std::optional<IntegerSet> differencesFor(BinaryOperatorKind Opcode) {
  switch (Opcode) {
  case BO_EQ:
  case BO_NE:
    return IntegerSet::meaning(Opcode == BO_NE);
  case BO_LT:
  case BO_LE:
    return IntegerSet::atMost(Opcode == BO_LT ? -1 : 0);
  case BO_GT:
  case BO_GE:
    return IntegerSet::atLeast(Opcode == BO_GT ? 1 : 0);
  default:
    return std::nullopt;
  }
}

std::optional<int64_t> applyOperator(BinaryOperatorKind Opcode, int64_t Left,
                                     int64_t Right) {
  switch (Opcode) {
  case BO_Add:
    return bounded(Left + Right);
  case BO_Sub:
    return bounded(Left - Right);
  case BO_Mul:
    return product(Left, Right);
  case BO_Div:
  case BO_Rem:
    if (Right == 0)
      return std::nullopt;
    return Opcode == BO_Div ? Left / Right : Left % Right;
  case BO_Shl:
  case BO_Shr:
    if (Right < 0 || Right > 62)
      return std::nullopt;
    return Opcode == BO_Shl ? product(Left, int64_t{1} << Right)
                            : Left >> Right;
  case BO_And:
    return Left & Right;
  case BO_Or:
    return Left | Right;
  case BO_Xor:
    return Left ^ Right;
  default:
    if (const std::optional<IntegerSet> Holds = differencesFor(Opcode))
      return Holds->contains(Left - Right);
    return std::nullopt;
  }
}

const Term *TermPool::intern(Term New) {
  llvm::FoldingSetNodeID ID;
  New.Profile(ID);
  void *Position = nullptr;
  if (const Term *Known = Index.FindNodeOrInsertPos(ID, Position))
    return Known;
  New.Serial = Terms.size();
  for (const Term *Operand : New.Operands)
    New.Size += Operand->Size;
  Index.InsertNode(&Terms.emplace_back(std::move(New)), Position);
  return &Terms.back();
}

const Term *TermPool::unknown(Term::Kind Is, const void *Symbol,
                              ArrayRef<const Term *> Operands,
                              IntegerSet Domain, int64_t Number) {
  Term New;
  New.Is = Is;
  New.Number = Number;
  New.Symbol = Symbol;
  New.Operands.assign(Operands.begin(), Operands.end());
  New.Domain = std::move(Domain);
  return intern(std::move(New));
}

const Term *TermPool::constant(int64_t Value) {
  Value = bounded(Value);
  return unknown(Term::Constant, nullptr, {}, IntegerSet::only(Value), Value);
}

const Term *TermPool::sequence(StringRef Identity, size_t Length) {
  const Term *&Known = Sequences[Identity];
  if (!Known) {
    Known = constant(Largest / 2 + Sequences.size());
    Lengths[Known] = Length;
  }
  return Known;
}

const Term *TermPool::binary(BinaryOperatorKind Opcode, const Term *Left,
                             const Term *Right) {
  if (Left->Is == Term::Constant && Right->Is == Term::Constant)
    if (const auto Value = applyOperator(Opcode, Left->Number, Right->Number))
      return constant(*Value);
  IntegerSet Domain = IntegerSet::all();
  if (differencesFor(Opcode))
    Domain = IntegerSet::between(0, 1);
  // Take `I % 2` to be 0 or 1, as code that tests for both of those does.
  else if (Opcode == BO_Rem && Right->Is == Term::Constant && Right->Number > 0)
    Domain = IntegerSet::between(0, Right->Number - 1);
  return unknown(Term::Binary, nullptr, {Left, Right}, Domain, Opcode);
}

const Term *TermPool::choice(const Term *Condition, const Term *Then,
                             const Term *Else) {
  if (Condition->Is == Term::Constant)
    return Condition->Number ? Then : Else;
  return unknown(Term::Choice, nullptr, {Condition, Then, Else},
                 Then->Domain | Else->Domain);
}

const Term *TermPool::length(const Term *Container) {
  // Zero stands for a container that was constructed empty.
  if (Container == constant(0) || Lengths.contains(Container))
    return constant(Lengths.lookup(Container));
  if (Container->Is == Term::Choice)
    return choice(Container->Operands[0], length(Container->Operands[1]),
                  length(Container->Operands[2]));
  return unknown(Term::Length, nullptr, Container, IntegerSet::atLeast(0));
}

const Term *TermPool::replace(const Term *T, const Term *From, const Term *To) {
  if (T == From)
    return To;
  if (!T->mentions(From))
    return T;
  SmallVector<const Term *, 3> Operands;
  for (const Term *Operand : T->Operands)
    Operands.push_back(replace(Operand, From, To));
  switch (T->Is) {
  case Term::Binary:
    return binary(T->opcode(), Operands[0], Operands[1]);
  case Term::Choice:
    return choice(Operands[0], Operands[1], Operands[2]);
  case Term::Length:
    return length(Operands[0]);
  default:
    return unknown(T->Is, T->Symbol, Operands, T->Domain, T->Number);
  }
}

namespace {

/// A constant plus multiples of terms.
struct Sum {
  void add(const Term *T, int64_t Factor) {
    const auto IsOperator = [&](BinaryOperatorKind Opcode) {
      return T->Is == Term::Binary && T->opcode() == Opcode;
    };
    if (T->Is == Term::Constant) {
      Offset += product(Factor, T->Number);
    } else if (IsOperator(BO_Add) || IsOperator(BO_Sub)) {
      add(T->Operands[0], Factor);
      add(T->Operands[1], IsOperator(BO_Add) ? Factor : -Factor);
    } else if (IsOperator(BO_Mul) && T->Operands[0]->Is == Term::Constant) {
      add(T->Operands[1], product(Factor, T->Operands[0]->Number));
    } else if (IsOperator(BO_Mul) && T->Operands[1]->Is == Term::Constant) {
      add(T->Operands[0], product(Factor, T->Operands[1]->Number));
    } else {
      Factors[T->Serial] += Factor;
    }
  }

  /// By serial number.
  std::map<unsigned, int64_t> Factors;
  int64_t Offset = 0;
};

} // namespace

TermPool::Affine TermPool::affine(const Term *T) {
  if (const auto Known = AffineForms.find(T); Known != AffineForms.end())
    return Known->second;
  Sum Parts;
  Parts.add(T, 1);
  Affine Result{nullptr, false, Parts.Offset};
  for (auto [Serial, Factor] : Parts.Factors) {
    if (Factor == 0)
      continue;
    if (!Result.Core)
      Result.Negated = Factor < 0;
    if (Result.Negated)
      Factor = -Factor;
    const Term *Part = &Terms[Serial];
    if (Factor != 1)
      Part = binary(BO_Mul, constant(Factor), Part);
    Result.Core = Result.Core ? binary(BO_Add, Result.Core, Part) : Part;
  }
  if (!Result.Core)
    Result.Core = constant(0);
  return AffineForms[T] = Result;
}

} // namespace clang::tidy::logtidy
