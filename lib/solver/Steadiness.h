//===--- Steadiness.h - Which values vary in hot code -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_SOLVER_STEADINESS_H
#define LOGTIDY_SOLVER_STEADINESS_H

#include "solver/CallGraph.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringSet.h"

namespace clang::tidy::logtidy {

/// Whether \p Call is made again and again, by a function that \p IsHot or not.
inline bool repeats(const CallSummary &Call, bool IsHot) {
  return !limits(Call.Guard) && (IsHot || Call.Loop.Line != 0);
}

/// The least set of parameters, members and globals that hot code can give a
/// value that varies by at least some degree.
class Steadiness {
public:
  /// \p Hot has a bit for each node of \p Graph. \p Given may be null.
  Steadiness(const CallGraph &Graph, const llvm::BitVector &Hot,
             Variation Degree, const Solution *Given);

  Variation degree() const { return Degree; }
  /// Whether a value in the function \p Node varies that much.
  bool varies(const Dependence &Value, NodeId Node) const;
  ParameterSet parametersOf(NodeId Node) const {
    return VaryingParameters[Node];
  }
  bool varies(llvm::StringRef State) const {
    return VaryingState.contains(State);
  }
  bool isCounter(llvm::StringRef State) const {
    return Counters.contains(State);
  }

private:
  class Solver;

  Variation Degree;
  std::vector<ParameterSet> VaryingParameters;
  llvm::StringSet<> VaryingState;
  llvm::StringSet<> Counters;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_SOLVER_STEADINESS_H
