//===--- Summarizer.h - From a unit's code to its summary -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FACTS_SUMMARIZER_H
#define LOGTIDY_FACTS_SUMMARIZER_H

#include "ast/Locations.h"
#include "facts/Callees.h"
#include "facts/Contexts.h"
#include "facts/KnownCalls.h"
#include "facts/LineStates.h"
#include "facts/Message.h"
#include "facts/flow/Flow.h"
#include "loggers/Framework.h"
#include "vocabulary/Words.h"

namespace clang::tidy::logtidy {

/// Describes a unit as plain data. Its messages come first and are cheap; its
/// calls are looked at only if somebody asks for the whole summary.
class Summarizer {
public:
  Summarizer(const LogUnit &U, const Locator &Places,
             const FrameworkCatalogue &Frameworks,
             const PhraseList &ExtraFallbacks, Linking Linked);

  /// Every message outside the project's log wrappers, once for each place.
  ArrayRef<MessageInstances> messages() const { return Instances; }
  UnitSummary summarize(LineFinder LinesOf);

  std::string idOf(const Body &B) { return Ids.of(B.owner()); }

private:
  void addMessages(const Body &B);
  void describe(Message &M, const Flow &Paths, ContextReader &Around);
  SiteSummary identify(ArrayRef<LogSite> Sites, Exemption Exempt) const;
  void addSurroundings(Message &M);

  FunctionSummary introduce(const Body &B);
  FunctionSummary summarizeFunction(const Body &B, const LineStates &Lines);
  std::optional<CallSummary> summarizeCall(const Body &B, const Flow &Paths,
                                           ContextReader &Around,
                                           Invocation Call);
  void addUntracedCalls(const Body &B, const LineStates &Lines,
                        FunctionSummary &Out);
  void addWrites(const Body &B, FunctionSummary &Out);

  const LogUnit &U;
  const Locator &Places;
  const FrameworkCatalogue &Frameworks;
  const PhraseList &ExtraFallbacks;
  Identifiers Ids;
  ValueReader Values;
  KnownCalls Callers;
  GuardFinder Guards;
  CalleeFinder Callees;
  llvm::MapVector<const Body *, std::vector<Message>> Messages;
  std::vector<MessageInstances> Instances;
  /// The sites that are listed, and not judged.
  llvm::DenseMap<const Body *, std::vector<SiteSummary>> Exempt;
  llvm::DenseSet<const Decl *> Handlers;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FACTS_SUMMARIZER_H
