//===--- Verdict.h - Whether a candidate finding holds ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_POLICY_VERDICT_H
#define LOGTIDY_POLICY_VERDICT_H

#include "policy/Checks.h"
#include "policy/Confidence.h"
#include "solver/Program.h"
#include "llvm/Support/JSON.h"

namespace clang::tidy::logtidy {

/// What one translation unit suspects of a log site. Whether it is true may
/// depend on other units, so it is plain data that a Program judges later.
struct Claim {
  /// The checks that may report it. The first reports if several could.
  std::vector<std::string> Checks;
  Location Where;
  /// The part of the message that does not depend on the verdict.
  std::string Detail;
  /// It holds only if start-up code reaches the site through a loop.
  bool NeedsLoop = false;
};

llvm::json::Value toJSON(const Claim &C);
bool fromJSON(const llvm::json::Value &Value, Claim &C, llvm::json::Path Path);

/// A claim that holds. The finding has this check and message, these notes,
/// and then the notes and the edits of the candidate.
struct Verdict {
  std::string Check;
  /// Empty if it is the candidate's own.
  std::string Rule;
  std::string Message;
  std::vector<LocatedNote> Notes;
  Confidence Certainty = Confidence::High;
  /// Orders the findings of low confidence: the more evidence, the higher.
  int Rank = 0;
  /// If this is not empty, even a safe fix goes on a note, which has this text.
  std::string Caveat = {};
  /// For an observed finding, what the log shows. It is part of the Program.
  const Observation *Seen = nullptr;
};

/// The text of the note that carries a fix which is not shown to be safe.
/// \p Advice is what the note would say without \p Doubt, if it needed one.
std::string adviceWithDoubt(llvm::StringRef Advice, llvm::StringRef Doubt);

/// The same for the fix of a finding whose verdict has a \p Caveat.
std::string adviceWithCaveat(llvm::StringRef Advice, llvm::StringRef Caveat);

/// The note that says why a finding has low confidence.
LocatedNote asDoubt(const LocatedNote &Sentence);

std::optional<Verdict> judge(const Program &P, const Claim &C);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_POLICY_VERDICT_H
