//===--- HiddenMessages.h - What else one guard holds back ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CHECKS_ONCE_MISUSE_HIDDENMESSAGES_H
#define LOGTIDY_CHECKS_ONCE_MISUSE_HIDDENMESSAGES_H

#include "facts/Message.h"
#include "tidy/Diagnosis.h"

namespace clang::tidy::logtidy {

/// Finds the messages that a once-guard hides behind the first.
class HiddenMessages {
public:
  HiddenMessages(const LogUnit &U, ArrayRef<MessageInstances> All);

  /// A flag, and whether its test passes at zero. Guards that differ in that
  /// arm each other: they report a state's changes.
  using Shot = llvm::PointerIntPair<const Decl *, 1, bool>;

  /// A value that tells one message of a site from the next.
  struct Distinction {
    const LogSite *Site;
    const Expr *Value;
    /// The callers that pass different texts, if it is a parameter.
    std::vector<Diagnosis::Note> Callers;
  };
  std::optional<Distinction> distinctionOf(const Message &M);

  /// Another message whose own guard spends the flag of \p M.
  struct Rival {
    const Message *Other;
    /// The two have a word of substance in common, as two wordings of one
    /// failure do. No other rival is less alike.
    bool HasSameSubject;
  };
  std::optional<Rival> rivalOf(const Message &M) const;

  /// A mention of the flag of \p M that is no part of a guard or of a store.
  const Expr *otherUseOfFlag(const Message &M) const;

private:
  const LogUnit &U;
  llvm::DenseMap<Shot, SmallVector<const Message *, 2>> UsersOfFlag;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_CHECKS_ONCE_MISUSE_HIDDENMESSAGES_H
