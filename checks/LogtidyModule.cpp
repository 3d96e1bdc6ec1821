//===--- LogtidyModule.cpp - Registers the checks with clang-tidy ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "clang-tidy/ClangTidyModule.h"
#include "once-misuse/OnceMisuseCheck.h"
#include "out-of-scope/OutOfScopeCheck.h"
#include "repeat/RepeatCheck.h"
#include "startup-noise/StartupNoiseCheck.h"
#include "support/LLVMCompat.h"

namespace clang::tidy::logtidy {
namespace {

class LogtidyModule : public ClangTidyModule {
public:
  void addCheckFactories(ClangTidyCheckFactories &Factories) override {
#define CHECK(Id, Name, Class, ...) Factories.registerCheck<Class>(Name);
#include "policy/Checks.def"
  }
};

} // namespace

static const ClangTidyModuleRegistry::Add<LogtidyModule>
    Registration("logtidy-module", "Finds and fixes logging faults.");

} // namespace clang::tidy::logtidy
