//===--- PathCondition.cpp - What a path needs to be true -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "paths/PathCondition.h"
#include "llvm/ADT/EquivalenceClasses.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

namespace clang::tidy::logtidy {

static constexpr size_t MaxAlternatives = 16;

const PathCondition::Fact *PathCondition::position(const Term *T) const {
  return llvm::partition_point(
      Facts, [&](const Fact &F) { return F.Subject->Serial < T->Serial; });
}

IntegerSet PathCondition::valuesOf(const Term *T) const {
  const Fact *Found = position(T);
  return Found != Facts.end() && Found->Subject == T ? Found->Values
                                                     : T->Domain;
}

bool PathCondition::mentions(const Term *Part) const {
  return llvm::any_of(Facts,
                      [&](const Fact &F) { return F.Subject->mentions(Part); });
}

void PathCondition::assume(TermPool &Pool, const Term *T, IntegerSet Values,
                           Alternatives &Out) const {
  if (Out.size() >= MaxAlternatives || T->Size > 2 * TermPool::MaxSize)
    return;
  const auto [Core, Negated, Offset] = Pool.affine(T);
  Values = Negated ? -(Values + -Offset) : Values + -Offset;
  const IntegerSet Known = valuesOf(Core);
  Values = Values & Known;
  if (Values.empty())
    return;
  if (Values == Known) {
    Out.push_back(*this);
    return;
  }

  const ArrayRef<const Term *> Operands = Core->Operands;
  if (Core->Is == Term::Choice) {
    for (const bool Truth : {true, false})
      for (const PathCondition &Arm :
           assuming(Pool, Operands[0], IntegerSet::meaning(Truth)))
        Arm.assume(Pool, Operands[Truth ? 1 : 2], Values, Out);
    return;
  }
  if (Core->Is == Term::Binary) {
    if (const std::optional<IntegerSet> Holds = differencesFor(Core->opcode()))
      return assume(Pool, Pool.binary(BO_Sub, Operands[0], Operands[1]),
                    Values.contains(1) ? *Holds : ~*Holds, Out);
  }
  // An operation on constants that we cannot fold has one value, but not a
  // known one.
  if (Core->Is == Term::Inexact && llvm::all_of(Operands, [](const Term *Part) {
        return Part->Is == Term::Constant;
      }))
    return;

  const size_t Index = position(Core) - Facts.begin();
  auto &New = Out.emplace_back(*this).Facts;
  if (Index < New.size() && New[Index].Subject == Core)
    New[Index].Values = std::move(Values);
  else
    New.insert(New.begin() + Index, {Core, std::move(Values)});
}

PathCondition::Alternatives
PathCondition::assuming(TermPool &Pool, const Term *T,
                        const IntegerSet &Values) const {
  Alternatives Result;
  assume(Pool, T, Values, Result);
  return Result;
}

PathCondition::Alternatives PathCondition::assuming(TermPool &Pool,
                                                    ArrayRef<Fact> More) const {
  Alternatives Result = {*this};
  for (const Fact &F : More)
    for (const PathCondition &Partial : std::exchange(Result, {}))
      Partial.assume(Pool, F.Subject, F.Values, Result);
  return Result;
}

PathCondition::Alternatives PathCondition::before(TermPool &Pool,
                                                  const Term *Target,
                                                  const Term *Value) const {
  PathCondition Untouched;
  SmallVector<Fact, 2> Rewritten;
  for (const Fact &F : Facts) {
    if (F.Subject->mentions(Target))
      Rewritten.push_back({Pool.replace(F.Subject, Target, Value), F.Values});
    else
      Untouched.Facts.push_back(F);
  }
  return Untouched.assuming(Pool, Rewritten);
}

bool PathCondition::forget(const Term *Part) {
  const auto IsAffected = [&](const Fact &F) {
    return F.Subject->mentions(Part);
  };
  const bool IsRelated = llvm::any_of(Facts, [&](const Fact &F) {
    return !F.Subject->isUnknown() && IsAffected(F);
  });
  if (IsRelated && !isSatisfiable())
    return false;
  llvm::erase_if(Facts, IsAffected);
  return true;
}

bool PathCondition::implies(const PathCondition &Other) const {
  return Other.Facts.size() <= Facts.size() &&
         llvm::all_of(Other.Facts, [&](const Fact &F) {
           const Fact *Mine = position(F.Subject);
           return Mine != Facts.end() && Mine->Subject == F.Subject &&
                  F.Values.includes(Mine->Values);
         });
}

bool PathCondition::absorb(const PathCondition &Other) {
  if (Other.implies(*this))
    return true;
  if (implies(Other)) {
    *this = Other;
    return true;
  }
  // The two arms of a branch differ in one fact, which then cancels out.
  if (Facts.size() != Other.Facts.size())
    return false;
  std::optional<size_t> Differing;
  for (size_t I = 0; I < Facts.size(); ++I) {
    if (Facts[I].Subject != Other.Facts[I].Subject)
      return false;
    if (Facts[I].Values == Other.Facts[I].Values)
      continue;
    if (Differing)
      return false;
    Differing = I;
  }
  Fact &Joined = Facts[*Differing];
  Joined.Values = Joined.Values | Other.Facts[*Differing].Values;
  if (Joined.Values.includes(Joined.Subject->Domain))
    Facts.erase(&Joined);
  return true;
}

namespace {

/// Looks for values that satisfy facts about several unknowns, or about
/// arithmetic on one. It tries small numbers and those that the facts name.
class ModelSearch {
public:
  ModelSearch(const PathCondition &Whole, ArrayRef<PathCondition::Fact> Facts);

  bool succeeds() { return extend(0); }

private:
  void addCandidates(const IntegerSet &Values);
  void addCandidates(const Term *T);
  std::optional<int64_t> evaluate(const Term *T) const;
  bool extend(size_t Chosen);

  const PathCondition &Whole;
  llvm::SmallSetVector<const Term *, 4> Unknowns;
  /// Each fact, and how many of the unknowns it takes to evaluate it.
  SmallVector<std::pair<const PathCondition::Fact *, size_t>> Checks;
  llvm::SmallSetVector<int64_t, 32> Candidates;
  llvm::SmallDenseMap<const Term *, int64_t> Model;
  unsigned TriesLeft = 4000;
};

} // namespace

static void collectUnknowns(const Term *T,
                            llvm::SmallSetVector<const Term *, 4> &Out) {
  if (T->isUnknown())
    Out.insert(T);
  else
    for (const Term *Operand : T->Operands)
      collectUnknowns(Operand, Out);
}

ModelSearch::ModelSearch(const PathCondition &Whole,
                         ArrayRef<PathCondition::Fact> Facts)
    : Whole(Whole) {
  for (const int64_t Small : {1, 0, 2, 3, 4, -1, 8})
    Candidates.insert(Small);
  for (const PathCondition::Fact &F : Facts) {
    collectUnknowns(F.Subject, Unknowns);
    Checks.emplace_back(&F, Unknowns.size());
    addCandidates(F.Values);
    addCandidates(F.Subject);
  }
}

void ModelSearch::addCandidates(const IntegerSet &Values) {
  constexpr size_t MaxIntervals = 4;
  for (const auto &[Low, High] : Values.intervals().take_front(MaxIntervals))
    for (const int64_t Bound : {Low, High})
      if (std::abs(Bound) <= TermPool::Largest)
        for (const int64_t Near : {Bound, Bound + 1, Bound - 1, -Bound})
          Candidates.insert(Near);
}

void ModelSearch::addCandidates(const Term *T) {
  if (T->isUnknown() || T->Is == Term::Constant)
    addCandidates(Whole.valuesOf(T));
  else
    for (const Term *Operand : T->Operands)
      addCandidates(Operand);
}

std::optional<int64_t> ModelSearch::evaluate(const Term *T) const {
  if (T->Is == Term::Constant)
    return T->Number;
  if (T->isUnknown())
    return Model.lookup(T);
  const std::optional<int64_t> First = evaluate(T->Operands[0]);
  if (!First)
    return std::nullopt;
  if (T->Is == Term::Choice)
    return evaluate(T->Operands[*First ? 1 : 2]);
  const std::optional<int64_t> Second = evaluate(T->Operands[1]);
  return Second ? applyOperator(T->opcode(), *First, *Second) : std::nullopt;
}

bool ModelSearch::extend(size_t Chosen) {
  for (const auto &[F, Needed] : Checks) {
    if (Needed != Chosen)
      continue;
    const std::optional<int64_t> Value = evaluate(F->Subject);
    if (!Value || !F->Values.contains(*Value))
      return false;
  }
  if (Chosen == Unknowns.size())
    return true;
  const IntegerSet Allowed = Whole.valuesOf(Unknowns[Chosen]);
  const auto Fits = [&](int64_t Value) {
    if (TriesLeft == 0 || !Allowed.contains(Value))
      return false;
    --TriesLeft;
    Model[Unknowns[Chosen]] = Value;
    return extend(Chosen + 1);
  };
  // `A - B > 3` gives the candidate 4, which is a value for A only once B is
  // added to it.
  return llvm::any_of(Candidates, Fits) ||
         (Chosen > 0 && llvm::any_of(Candidates, [&](int64_t Distance) {
            return Fits(Model.lookup(Unknowns[Chosen - 1]) + Distance);
          }));
}

bool PathCondition::isSatisfiable() const {
  // Facts that share no unknown are searched apart.
  llvm::EquivalenceClasses<const Term *> Linked;
  for (const Fact &F : Facts) {
    if (F.Subject->isUnknown())
      continue;
    llvm::SmallSetVector<const Term *, 4> Unknowns;
    collectUnknowns(F.Subject, Unknowns);
    Linked.insert(F.Subject);
    for (const Term *Unknown : Unknowns)
      Linked.unionSets(F.Subject, Unknown);
  }
  llvm::MapVector<const Term *, SmallVector<Fact, 2>> Groups;
  for (const Fact &F : Facts)
    if (!F.Subject->isUnknown())
      Groups[Linked.getLeaderValue(F.Subject)].push_back(F);
  return llvm::all_of(Groups, [&](const auto &Group) {
    return ModelSearch(*this, Group.second).succeeds();
  });
}

} // namespace clang::tidy::logtidy
