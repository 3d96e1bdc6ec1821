//===--- OpenLines.h - Which output leaves a line open ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_PRINTING_OPENLINES_H
#define LOGTIDY_PRINTING_OPENLINES_H

#include "ast/Stops.h"
#include "facts/LineStates.h"
#include "printing/Printing.h"
#include "printing/Streams.h"

namespace clang::tidy::logtidy {

/// What the code of a unit does to the output, beyond what is traced.
struct UntracedOutput {
  /// The main file also answers for its headers.
  llvm::DenseMap<FileID, Disturbances> ByFile;
  Disturbances ByInitializers = 0;
};

/// Traces open lines through each function's control flow, and through its
/// direct calls. It does not guess where any other code runs: if that leaves a
/// line open, or gets hold of a stream, the stream counts as untraced in every
/// function of the file.
class LineTracker {
public:
  explicit LineTracker(PrintAnalysis &Printer)
      : Printer(Printer), U(Printer.unit()), Unwinding(U) {}

  /// The streams on which its own function may have a line open at \p Site.
  StreamSet openAt(const Body &B, const LogSite &Site);
  LineStates statesOf(const Body &B);
  const UntracedOutput &untracedOutput();

private:
  friend class UntracedFinder;

  struct Flow : LineStates {
    /// The streams on which it has a line open at some time.
    StreamSet Ever = 0;
    /// Those that are open only for what a call runs, as in the middle of a
    /// log.
    llvm::DenseMap<const Stmt *, StreamSet> Within;
  };
  /// A log that the interpreter has followed to its end.
  struct WholeLog : LineEvent {
    SmallVector<const Expr *, 8> Operands;
    /// Whether \p S is part of an operand, which is computed as any other code.
    bool takes(const Body &B, const Stmt *S) const;
  };
  using WholeLogs = llvm::DenseMap<const LogSite *, WholeLog>;

  const Flow &flowOf(const Body &B);
  WholeLogs interpretLogs(const Body &B);
  LineEvent eventAt(const Body &B, const Stmt *S, bool MayClose);
  LineEvent eventOfCall(const Body &B, const Expr &Call,
                        const FunctionDecl *Callee, bool MayClose);
  SourceLocation writeBehind(const Stmt *S);
  void trace(const Body &B, const WholeLogs &Logs, Flow &Out);
  void addLinesWithin(const Body &B, const LogSite &Site, const WholeLog &Log,
                      Flow &Out);

  PrintAnalysis &Printer;
  const LogUnit &U;
  UnwindFinder Unwinding;
  std::map<const Body *, Flow> Flows;
  llvm::SmallPtrSet<const Body *, 8> Unfinished;
  /// The functions whose flow was asked for before it was known.
  llvm::SmallPtrSet<const Body *, 8> Presumed;
  /// The logs that are followed to their end, and the functions and the uses of
  /// streams that are part of one.
  llvm::DenseSet<const LogSite *> Followed;
  llvm::DenseSet<const Body *> Plumbing;
  llvm::DenseSet<const Stmt *> PlumbedStreams;
  std::optional<UntracedOutput> Untraced;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_PRINTING_OPENLINES_H
