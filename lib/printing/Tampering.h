//===--- Tampering.h - Uses of a stream that are no write -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_PRINTING_TAMPERING_H
#define LOGTIDY_PRINTING_TAMPERING_H

#include "printing/Streams.h"

namespace clang::tidy::logtidy {

/// Whether \p Function, a library's, leaves a stream or a descriptor as it is.
bool onlyTends(const FunctionDecl &Function);

/// A standard stream is traced as long as it is only written to, flushed or
/// asked about, also through a local or a parameter. Any other use lets it go.
class TamperingFinder {
public:
  explicit TamperingFinder(const LogUnit &U) : U(U) {}

  /// What the node \p S of \p B does to the output, other than to write.
  Disturbances at(const Body &B, const Stmt *S);

private:
  bool isTraced(const Body &B, const VarDecl &Var, unsigned Depth);
  bool isTraced(const Body &B, const Stmt *Stream, unsigned Depth);
  bool isTracedInto(const Body &B, const CallExpr &Call, const Stmt *Stream,
                    unsigned Depth);

  const LogUnit &U;
  llvm::DenseMap<std::pair<const VarDecl *, unsigned>, bool> Holders;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_PRINTING_TAMPERING_H
