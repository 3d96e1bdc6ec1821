//===--- Program.h - The solver over a set of summaries ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SOLVER_PROGRAM_H
#define LOGTIDY_SOLVER_PROGRAM_H

#include "solver/Reach.h"
#include "solver/Steadiness.h"
#include <map>

namespace clang::tidy::logtidy {

/// A remark that points at a place.
struct LocatedNote {
  Location Where;
  std::string Text;
};

/// A site, in one function or one instantiation of a template.
struct SiteInstance {
  NodeId Node;
  const SiteSummary *Site;
};

/// What makes a function run many times.
enum class Heat : uint8_t { EntryPoint, Loop };

/// How far start-up code has come when it reaches a function. These are bits.
enum StartUpPhase : uint8_t {
  /// In `main` or below it, outside any loop.
  InMain = 1U << 0U,
  InSetUp = 1U << 1U,
  /// In a loop that set-up code runs.
  InSetUpLoop = 1U << 2U
};

/// Links the summaries of one or more translation units, and answers what no
/// single function can. The phases run in order, each a fixed point that is
/// linear in the summaries: effects, then reach, then steadiness.
class Program {
public:
  /// The units must outlive the program. Where two define a function at the
  /// same place, the earlier one's summary is used. With \p FirstIsFresh, the
  /// others come from an index that may be older than the first.
  explicit Program(llvm::ArrayRef<const UnitSummary *> Units,
                   bool FirstIsFresh = false);
  Program(const Program &) = delete;
  Program &operator=(const Program &) = delete;

  llvm::ArrayRef<SiteInstance> sitesAt(const Location &Where) const;
  const CallGraph::Node &node(NodeId Id) const { return Graph[Id]; }
  std::optional<NodeId> find(llvm::StringRef Id, unsigned Unit) const {
    return Graph.find(Id, Unit);
  }

  /// Whether a function called beside the site ends the program, or changes
  /// what the site's conditions test.
  bool isEndedByCallInSameBlock(SiteInstance Instance) const;
  /// Whether every call to the function is behind a verbose switch.
  bool isOptIn(NodeId Id) const { return OptIn[Id]; }
  /// Whether \p Value takes more than a few values in the function \p Id.
  bool varies(const Dependence &Value, NodeId Id) const {
    return ManyValues->varies(Value, Id);
  }
  /// Whether it can change at all.
  bool changes(const Dependence &Value, NodeId Id) const {
    return AnyChange->varies(Value, Id);
  }

  /// Why a function is reached.
  struct CallPath {
    const Reach *Search;
    Reach::StepId Last;
    /// How many calls on the way depend on a condition that changes.
    unsigned ChangingConditions;

    /// Whether the function's own caller returns \p Given in its turn.
    bool isPassedUp(Signal Given) const {
      const Reach::StepId Caller = last().Previous;
      return Caller != Last &&
             AllSignals[Search->steps()[Caller].State] == Given;
    }
    const Reach::Step &first() const { return Search->steps()[last().First]; }
    const Reach::Step &last() const { return Search->steps()[Last]; }
  };
  /// Why the function is called again after it returns one of \p Signals.
  std::optional<CallPath> whyHot(NodeId Id, Heat Kind, SignalSet Signals) const;
  /// Why the function runs at start-up, in one of \p Phases.
  std::optional<CallPath> whyStartUp(NodeId Id, uint8_t Phases) const;
  /// Why more than one thread may run the function.
  std::optional<CallPath> whyShared(NodeId Id) const;
  /// The calls of \p Path, innermost first, and then what starts it.
  std::vector<LocatedNote> explain(const CallPath &Path) const;

  bool hasLevelledLogger() const { return HasLevelledLogger; }
  bool infoIsOptIn() const { return InfoIsOptIn; }

private:
  void findExits();
  void findOptIn();
  void findHeat();
  void findStartUp();
  void findThreads();
  std::vector<unsigned> countChangingConditions(const Reach &Search) const;
  LocatedNote explainStart(const Reach &Search, const Reach::Step &First) const;
  std::string quotedName(NodeId Id) const;

  CallGraph Graph;
  std::map<std::tuple<unsigned, unsigned, llvm::StringRef>,
           std::vector<SiteInstance>>
      Sites;
  llvm::BitVector Exits;
  llvm::BitVector OptIn;
  Reach FromEntryPoints;
  Reach FromLoops;
  Reach FromStartUp;
  Reach FromThreads;
  std::optional<Steadiness> ManyValues;
  std::optional<Steadiness> AnyChange;
  /// For each step of the searches above.
  std::vector<unsigned> ChangingFromEntryPoints;
  std::vector<unsigned> ChangingFromLoops;
  std::vector<unsigned> ChangingFromStartUp;
  bool HasLevelledLogger = false;
  bool InfoIsOptIn = false;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SOLVER_PROGRAM_H
