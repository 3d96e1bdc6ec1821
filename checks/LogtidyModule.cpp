//===--- LogtidyModule.cpp - Registers the checks with clang-tidy ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LLVMCompat.h"
#include "OnceMisuseCheck.h"
#include "OutOfScopeCheck.h"
#include "RepeatCheck.h"
#include "StartupNoiseCheck.h"
#include "clang-tidy/ClangTidyModule.h"

namespace clang::tidy::logtidy {
namespace {

class LogtidyModule : public ClangTidyModule {
public:
  void addCheckFactories(ClangTidyCheckFactories &Factories) override {
    Factories.registerCheck<RepeatCheck>(HotLoopName);
    Factories.registerCheck<RepeatCheck>(PerLayerName);
    Factories.registerCheck<OnceMisuseCheck>(OnceMisuseName);
    Factories.registerCheck<StartupNoiseCheck>(StartupNoiseName);
    Factories.registerCheck<OutOfScopeCheck>("logtidy-out-of-scope");
  }
};

} // namespace

static const ClangTidyModuleRegistry::Add<LogtidyModule>
    Registration("logtidy-module", "Finds and fixes logging faults.");

} // namespace clang::tidy::logtidy
