//===--- StartupRules.h - The rules for start-up noise ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_POLICY_STARTUPRULES_H
#define LOGTIDY_POLICY_STARTUPRULES_H

#include "policy/Rule.h"

namespace clang::tidy::logtidy {

/// What a line is about.
enum class Topic : uint8_t {
  /// The text has not been read.
  Unread,
  /// A version, an address, the device, or the file that is being read.
  Essential,
  /// Something has failed, or is lost.
  Trouble,
  /// A total, a choice, a reason, or the program's own output.
  Result,
  /// Configuration or internal dimensions.
  Dump,
  /// A default or an override.
  Default,
  /// A step of probing or of construction.
  Step,
  /// A few words and a value, which are noise only in a loop.
  Item
};

/// All that the rules of `logtidy-startup-noise` may ask about a line. Its unit
/// and the whole program each know a part, and leave the other as it is here.
struct StartupFacts {
  Fact Log;
  bool IsInfo = true;
  /// It is in a handler, or only a failure follows it.
  bool IsOnFailure = false;
  /// It is behind a switch, or in a function whose purpose is to print.
  bool IsAskedFor = false;
  /// The project's default level hides INFO.
  bool IsMuted = false;
  bool HasLowerLevel = true;

  Topic About = Topic::Unread;
  /// An option of the check names it.
  bool IsKept = false;
  /// The first line of its run, if it is not that one.
  Fact RunStart;

  /// Start-up code leads to it. Unknown until the program is solved.
  Fact Reached = {Truth::Unknown, {}, {}};
  /// It is a helper's, and a test that can change lies on the way.
  bool IsConditional = false;
};

llvm::ArrayRef<RuleOver<StartupFacts>> startupRules();

inline Judgement judge(const StartupFacts &F) {
  return judgeBy(startupRules(), F);
}

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_POLICY_STARTUPRULES_H
