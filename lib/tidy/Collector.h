//===--- Collector.h - The hook for whole-project analysis ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_TIDY_COLLECTOR_H
#define LOGTIDY_TIDY_COLLECTOR_H

#include "policy/Rule.h"
#include "policy/Suppression.h"
#include "policy/Verdict.h"

namespace clang::tidy::logtidy {

/// What a diagnostic has no room for.
struct Grounds {
  std::string Rule;
  Confidence Certainty = Confidence::High;
  /// A diagnostic that has no claim is final.
  std::optional<Claim> Condition;
  /// What its fix presumes of other code, and needs of the units that share it.
  Presumptions Presumed;
  uint8_t Facilities = 0;
};

/// Receives what one translation unit contributes to a whole-project run.
///
/// While one is installed, the checks judge no claim. They emit each candidate
/// as an ordinary diagnostic, at the claim's location and under its first
/// check, so that options and NOLINT stay clang-tidy's own. Every fix then
/// carries the `#include` that it needs, since any other may yet be dropped.
class Collector {
public:
  virtual ~Collector() = default;

  /// Called once for each unit, with the Facility bits that it offers.
  virtual void addSummary(const UnitSummary &Summary, uint8_t Facilities) = 0;
  /// Called for each diagnostic, also for one that clang-tidy then filters out.
  virtual void addDiagnostic(const Location &Where, llvm::StringRef Check,
                             Grounds Why) = 0;
  /// Called for a possible repeat that the user has turned off.
  virtual void addSuppression(const Location &Where,
                              const Suppression &Why) = 0;
  /// Called for each log that a check other than those for repeats has judged.
  virtual void addJudgement(const Judgement &Rules) = 0;
  /// Called for each logger and framework that the configuration names.
  virtual void addConfigured(std::string Description, bool Matches) = 0;

  /// The line of which the user asks why it is no log. Its number is 0 if none.
  virtual const Location &question() const = 0;
  virtual void answer(std::string Reason) = 0;

  /// Sets the collector of this process. Null removes it.
  static void install(Collector *New) { Installed = New; }
  static Collector *installed() { return Installed; }

private:
  static inline Collector *Installed = nullptr;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_TIDY_COLLECTOR_H
