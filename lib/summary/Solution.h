//===--- Solution.h - What a solver concluded -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SUMMARY_SOLUTION_H
#define LOGTIDY_SUMMARY_SOLUTION_H

#include "summary/Summary.h"
#include "llvm/ADT/StringMap.h"

namespace clang::tidy::logtidy {

/// What the whole program makes of one function, or of one relay: a virtual
/// method or something that stores callables.
struct NodeSolution {
  bool HasCallers = false;
  bool IsOptIn = false;
  bool IsHot = false;
  bool IsBelowEntryPoint = false;
  /// If so, Varying tells what its callers pass, and none is presumed.
  bool HasHotCaller = false;
  /// The parameters that vary by at least Steady, Unknown and Varies.
  std::array<ParameterSet, 3> Varying = {};
  /// A number that it shares with those that it is mutually recursive with; 0
  /// if there are none.
  unsigned Cycle = 0;
  /// How it may find the output, and how its calls may leave that.
  Disturbances ContinuesOn = 0;
  Disturbances LeavesOpen = 0;
};

/// What hot code does to one member or global.
struct StateSolution {
  Variation Degree = Variation::Constant;
  bool IsCounter = false;
  /// The file of all the functions that store to it, if they have but one.
  Location OnlyWriter;
};

/// Conclusions that a solver is to start from, by identifier.
struct Solution {
  llvm::StringMap<NodeSolution> Nodes;
  llvm::StringMap<StateSolution> State;
};

/// One way into a function or a relay.
struct StoredEdge {
  std::string Caller;
  /// Its line is 0 if the caller is a relay.
  CallSummary Call;
  /// It lies on no best path, and is kept in case an edit closes those.
  bool IsSpare = false;
};

/// What an index holds of a function or a relay.
struct StoredNode {
  /// It has no sites and no calls. A relay's has no id.
  FunctionSummary Outline;
  NodeSolution Solved;
  /// Only its callers and parameters are set, by the calls in other files.
  NodeSolution FromAfar;
  /// Its cycle has a function of another file.
  bool CycleLeavesFile = false;
  std::vector<StoredEdge> Entries;
  /// The first few that a relay passes its calls on to.
  std::vector<std::string> Targets;
  /// At most one.
  std::vector<Registration> Registrations;
};

/// What an index holds of the sources or headers of one name.
struct StoredFile {
  /// The names of those of its functions that other files bear on.
  std::vector<std::string> Entered;
  /// Those that have a site which a log has shown.
  std::vector<FunctionSummary> Observed;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SUMMARY_SOLUTION_H
