//===--- Findings.h - What a run has to report ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_RESULTS_FINDINGS_H
#define LOGTIDY_CLI_RESULTS_FINDINGS_H

#include "policy/Confidence.h"
#include "summary/Summary.h"
#include "clang/Basic/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace clang::tidy::logtidy::cli {

/// Replaces \c Length bytes at \c Offset with \c Text, which is in the file's
/// own encoding.
struct Edit {
  std::string File;
  unsigned Offset = 0;
  unsigned Length = 0;
  std::string Text;

  bool operator==(const Edit &Other) const;
};

struct Remark {
  Location Where;
  std::string Text;
  /// A fix that needs judgement.
  std::vector<Edit> Edits;
};

struct Finding {
  std::string Check;
  std::string Rule;
  Confidence Certainty = Confidence::High;
  /// Orders the findings of low confidence: the more evidence, the higher.
  int Rank = 0;
  Location Where;
  std::string Message;
  /// The enclosing function and the log's tokens, which identify the finding
  /// wherever it moves.
  std::string Function;
  std::string Statement;
  std::string Fingerprint;
  unsigned LastLine = 0;
  std::vector<Remark> Notes;
  /// A safe fix.
  std::vector<Edit> Edits;
  /// The Facility bits that its fix needs of every unit that holds the line.
  int Facilities = 0;
  /// It is in a header that the header filters hide.
  bool IsFiltered = false;
  /// What the logs show of its message.
  Observation Seen;

  /// The edits of the one note that has any, as clang-tidy's --fix-notes takes.
  ArrayRef<Edit> optInEdits() const;
  void dropEdits();
};

/// Names the two checks for repeats alike, as they report the same fault.
StringRef familyOf(StringRef Check);

/// Gives each finding a name that outlasts moved lines and renamed files.
void assignFingerprints(MutableArrayRef<Finding> Findings);

/// Whether JSON can hold the text of \p Edits unharmed.
bool areUnicode(ArrayRef<Edit> Edits);

/// Something that kept a file from being analysed or fixed.
struct Problem {
  std::string File;
  /// Follows the file's name, as in "was not analysed: ...".
  std::string Message;
  /// The compiler's errors.
  std::vector<Remark> Details;
};

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_RESULTS_FINDINGS_H
