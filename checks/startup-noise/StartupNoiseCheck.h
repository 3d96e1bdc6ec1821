//===--- StartupNoiseCheck.h - INFO logs that belong at DEBUG ---*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CHECKS_STARTUP_NOISE_STARTUPNOISECHECK_H
#define LOGTIDY_CHECKS_STARTUP_NOISE_STARTUPNOISECHECK_H

#include "tidy/LogtidyCheck.h"

namespace clang::tidy::logtidy {

/// Finds INFO lines in start-up code that dump configuration, narrate each step
/// or announce a default. A run of them is one finding.
class StartupNoiseCheck : public LogtidyCheck {
public:
  StartupNoiseCheck(StringRef Name, ClangTidyContext *Context);
  void storeOptions(ClangTidyOptions::OptionMap &Map) override;

private:
  void checkUnit(Analysis &A) override;
  bool isKept(StringRef Text) const;

  const StringRef KeepMessages;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_CHECKS_STARTUP_NOISE_STARTUPNOISECHECK_H
