//===--- Diagnosis.h - What a check has to say about one log ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_TIDY_DIAGNOSIS_H
#define LOGTIDY_TIDY_DIAGNOSIS_H

#include "fixes/Fix.h"
#include "policy/Rule.h"
#include "policy/Verdict.h"

namespace clang::tidy::logtidy {

/// What a check found, before it becomes a diagnostic. All its text is plain:
/// none of it is read as a format.
struct Diagnosis {
  struct Note {
    SourceLocation Loc;
    std::string Text;
  };

  SourceLocation Loc;
  /// What the rules make of its own unit's facts. A repeat has only a claim.
  Judgement Rules;
  std::string Message;
  std::vector<Note> Notes;
  Fix Repair;
  /// If this is not empty, the repair needs judgement. It then goes on a note
  /// with this text, and not on the warning.
  std::string Advice;
  /// What an editor calls the repair.
  StringRef Title;
  /// If set, the finding is a candidate, and its verdict gives the message.
  std::optional<Claim> Pending;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_TIDY_DIAGNOSIS_H
