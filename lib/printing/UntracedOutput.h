//===--- UntracedOutput.h - Output that no flow accounts for ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_PRINTING_UNTRACEDOUTPUT_H
#define LOGTIDY_PRINTING_UNTRACEDOUTPUT_H

#include "printing/OpenLines.h"
#include "printing/Tampering.h"
#include "llvm/ADT/SetVector.h"

namespace clang::tidy::logtidy {

/// Finds the code that lets go of a standard stream, and the code that leaves a
/// line open and may run where no call names it.
class UntracedFinder {
public:
  explicit UntracedFinder(LineTracker &Lines) : Lines(Lines), U(Lines.U) {}

  UntracedOutput find() &&;

private:
  bool isHandled(const Body &B) const;
  bool mayRun(const Body &B) const;
  bool hasUnnamedCallers(const Body &B) const;
  void findAliases();
  /// What may come of \p Name, if it gets a logger's stream outside a log.
  Disturbances ofAlias(const Expr *Name) const;
  /// What may come of \p Name, if it is a function that is not called there.
  Disturbances ofAddress(const Expr *Name);
  Disturbances ofNode(const Body &B, const Stmt *S);
  Disturbances ofBody(const Body &B);
  Disturbances ofInitializer(const Stmt *S);
  void add(SourceLocation Where, Disturbances More, bool IsInitializer);

  LineTracker &Lines;
  const LogUnit &U;
  TamperingFinder Tampering{U};
  /// The functions that a call names, and the classes that a library handles.
  llvm::DenseSet<const Decl *> Called;
  llvm::SetVector<const CXXRecordDecl *> Handled;
  /// The constants and functions from which a log gets a standard stream.
  llvm::DenseSet<const Decl *> Aliases;
  UntracedOutput Found;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_PRINTING_UNTRACEDOUTPUT_H
