//===--- OptionsTarget.cpp - Fuzzes the options of the checks -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

/// \file
/// The input is an option's name on one line, and then its value. The loggers
/// that it declares are tried on a small program, with all their rewrites.

#include "Harness.h"
#include "fixes/Rewrites.h"
#include "support/LLVMCompat.h"
#include "tidy/Settings.h"
#include "clang/Frontend/ASTUnit.h"
#include "clang/Tooling/Tooling.h"

namespace clang::tidy::logtidy {

static constexpr StringRef Code = R"cpp(
  struct S { S &operator<<(const char *); void m(int, const char *, ...); } s;
  int f(const char *, ...);
  S &g(int);
  #define A(...) f(__VA_ARGS__)
  #define B(level, test) if (test) g(level)
  #define C s
  void forward(S *logger, int n) {
    A("%d", n);
    B(1, n > 2) << "text";
    C << "text";
    f("{}", n, logger);
    g(n) << "text";
    s << "text";
    logger->m(n, "text");
  }
)cpp";

static void tryRewrites(const LogUnit &U, const LogSite &Site) {
  const CallForm &Form = *Site.Form;
  for (const std::string &Pattern :
       {Form.Unconditional, Form.Once, Form.Debug, Form.LevelTest,
        Form.OlderLevelTest, Form.LoggerKey}) {
    const std::optional<std::string> Rewrite = expandRewrite(U, Site, Pattern);
    require(StringRef(Pattern).contains('$') || Rewrite == Pattern,
            "a rewrite with no placeholder stays as it is");
    knowsAllNames(U, Rewrite.value_or(""));
  }
}

void fuzz(StringRef Input) {
  const auto [Name, Value] = Input.split('\n');
  ClangTidyOptions Options;
  Options.CheckOptions[("logtidy." + Name).str()] = Value;
  ClangTidyContext Context(std::make_unique<DefaultOptionsProvider>(
      ClangTidyGlobalOptions(), Options));
  IgnoringDiagConsumer Errors;
  const auto Engine = attachEngine(Context, Errors);
  const Settings Parsed(Context);

  ClangTidyOptions::OptionMap Stored;
  Parsed.store(Stored);
  const auto Kept = Stored.find(("logtidy." + Name).str());
  require(Kept == Stored.end() || Kept->second.Value == Value,
          "an option is stored as it was given");
  Parsed.isExcluded("/engine/third_party/model.pb.cc");
  UnitSummary Summary;
  Summary.Functions.emplace_back().QualifiedName = "engine::Layer::forward";
  Parsed.entryPoints().assignRoles(Summary);
  Parsed.fallbackWording().occursIn("the fused path is off");

  static const std::unique_ptr<ASTUnit> AST = tooling::buildASTFromCode(Code);
  const LogUnit U(AST->getASTContext(), AST->getPreprocessor(),
                  Parsed.loggers());
  for (const Body &B : U.bodies()) {
    for (const LogSite &Site : U.sites(B))
      if (Site.Form)
        tryRewrites(U, Site);
  }
}

} // namespace clang::tidy::logtidy
