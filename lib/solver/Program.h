//===--- Program.h - The solver over a set of summaries ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SOLVER_PROGRAM_H
#define LOGTIDY_SOLVER_PROGRAM_H

#include "solver/OutputState.h"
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
enum class Heat : uint8_t {
  /// An entry point, or a loop over layers, experts or steps.
  PerLayer,
  /// A framework's callback for each message, request or tick.
  Callback,
  /// Any loop, a recursion or a kernel.
  Loop,
  /// A caller that is out of sight, and so may do anything.
  Outside
};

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
/// linear in the summaries: effects, what is hot, steadiness, the best paths.
class Program {
public:
  /// The units must outlive the program. Where two define a function at the
  /// same place, the earlier one's summary is used. \p Given, if there is
  /// one, stands for the code that the units lack, and must outlive it too.
  explicit Program(llvm::ArrayRef<const UnitSummary *> Units,
                   const Solution *Given = nullptr);
  Program(const Program &) = delete;
  Program &operator=(const Program &) = delete;

  llvm::ArrayRef<SiteInstance> sitesAt(const Location &Where) const;
  const CallGraph::Node &node(NodeId Id) const { return Graph[Id]; }
  const Registration *registrationOf(NodeId Id) const {
    return Graph.registrationOf(Id);
  }
  std::optional<NodeId> find(llvm::StringRef Id, unsigned Unit) const {
    return Graph.find(Id, Unit);
  }

  /// The function, called beside the site, that ends the program. Null if none.
  const FunctionSummary *exitBeside(SiteInstance Instance) const;
  /// Likewise, the one that changes what the site's conditions test.
  const FunctionSummary *resetBeside(SiteInstance Instance) const;
  /// The function that the site logs through, if that waits for a switch.
  const FunctionSummary *verboseLoggerOf(SiteInstance Instance) const;
  /// Whether every call to the function is behind a verbose switch.
  bool isOptIn(NodeId Id) const { return OptIn[Id]; }
  /// How other functions may leave the output for the log at \p Where.
  OutputState outputAt(const Location &Where) const;
  /// How much \p Value changes between runs of the function \p Id.
  Variation variationOf(const Dependence &Value, NodeId Id) const;

  /// Why a function is reached.
  struct CallPath {
    const Reach *Search;
    Reach::StepId Last;

    /// Its steps that are calls, innermost first, but no more than \p Limit.
    llvm::SmallVector<const Reach::Step *> calls(size_t Limit) const;
    const Hurdles &hurdles() const { return last().Passed; }
    const Reach::Step &first() const { return Search->steps()[last().First]; }
    const Reach::Step &last() const { return Search->steps()[Last]; }
  };
  /// Why the function is called again after it returns one of \p Signals.
  std::optional<CallPath> whyHot(NodeId Id, Heat Kind, SignalSet Signals) const;
  /// Why the function runs at start-up, in one of \p Phases.
  std::optional<CallPath> whyStartUp(NodeId Id, uint8_t Phases) const;
  /// Why more than one thread may run the function.
  std::optional<CallPath> whyShared(NodeId Id) const;
  /// Whether any thread that the program starts may run it.
  bool runsOnThread(NodeId Id) const;
  bool startsThreads() const { return !FromThreads.steps().empty(); }
  /// The last step of \p Path that adds to \p Count. It must have one.
  static const Reach::Step &stepWith(const CallPath &Path,
                                     uint8_t Hurdles::*Count);
  /// The calls of \p Path, innermost first, and then what starts it.
  std::vector<LocatedNote> explain(const CallPath &Path) const;
  LocatedNote explainStart(const CallPath &Path) const;

  /// How many of a relay's targets bear on the hurdles of a call to it.
  static constexpr unsigned TellingTargets = 4;

  const CallGraph &graph() const { return Graph; }
  /// Its cycle is given even if it is the only function in it.
  NodeSolution solutionOf(NodeId Id) const;
  /// Adds to \p Target what \p Edge alone does to its parameters.
  void addArguments(NodeId From, const CallGraph::Edge &Edge,
                    NodeSolution &Target) const;
  StateSolution solutionOf(llvm::StringRef State) const;
  bool neverReturns(NodeId Id) const { return Exits[Id]; }
  /// Whether any best path to the target of \p Edge arrives by it.
  bool isOnBestPath(NodeId From, const CallGraph::Edge &Edge) const;

  std::string quotedName(NodeId Id) const;
  size_t countEntryPoints() const;
  bool hasLevelledLogger() const { return HasLevelledLogger; }
  bool infoIsOptIn() const { return InfoIsOptIn; }

private:
  void findExits();
  void findOptIn();
  void findHotCode();
  void findHeat();
  void findStartUp();
  void findThreads();
  void findOpenLines(llvm::ArrayRef<const UnitSummary *> Units);
  bool startsHeat(NodeId Id) const;
  bool recurses(NodeId Caller, const CallGraph::Edge &Edge) const;
  Hurdles hurdlesAt(NodeId Caller, const CallGraph::Edge &Edge) const;
  Reach::Arrivals arrivalsAt(NodeId Caller, const CallGraph::Edge &Edge,
                             std::optional<Signal> Returned) const;

  CallGraph Graph;
  std::map<std::tuple<unsigned, unsigned, llvm::StringRef>,
           std::vector<SiteInstance>>
      Sites;
  llvm::BitVector Exits;
  llvm::BitVector OptIn;
  /// For each function, how it may find the output, and how its calls may leave
  /// that.
  std::vector<OutputState> OpenLines;
  std::vector<OutputState> LeftOpen;
  std::vector<unsigned> RecursionGroups;
  /// What any loop or entry point leads to, and what the latter alone do.
  llvm::BitVector Hot;
  llvm::BitVector BelowEntryPoint;
  /// For Steady, Unknown and Varies.
  llvm::SmallVector<Steadiness, 3> AtLeast;
  Reach FromLayers;
  Reach FromCallbacks;
  Reach FromLoops;
  Reach FromOutside;
  Reach FromStartUp;
  Reach FromThreads;
  bool HasLevelledLogger = false;
  bool InfoIsOptIn = false;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SOLVER_PROGRAM_H
