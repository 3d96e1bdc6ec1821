//===--- Finding.h - What a check has to say about one log ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FINDING_H
#define LOGTIDY_FINDING_H

#include "Verdict.h"
#include "fixes/Fix.h"

namespace clang::tidy::logtidy {

/// All its text is plain: none of it is read as a format.
struct Finding {
  struct Note {
    SourceLocation Loc;
    std::string Text;
  };

  SourceLocation Loc;
  std::string Message;
  std::vector<Note> Notes;
  Fix Repair;
  /// If this is not empty, the repair needs judgement. It then goes on a note
  /// with this text, and not on the warning.
  std::string Advice;
  /// If set, the finding is a candidate, and its verdict gives the message.
  std::optional<Claim> Pending;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FINDING_H
