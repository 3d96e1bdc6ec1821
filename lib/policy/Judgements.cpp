//===--- Judgements.cpp - The checks that are not for repeats -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "policy/Judgements.h"
#include "policy/Checks.h"
#include "policy/GuardRules.h"
#include "policy/ScopeRules.h"
#include "policy/StartupRules.h"
#include "summary/SummaryIO.h"
#include "support/JSON.h"

namespace clang::tidy::logtidy {

namespace json = llvm::json;

std::vector<const Rule *> rulesOf(llvm::StringRef Check) {
  std::vector<const Rule *> Rules;
  if (Check == OutOfScopeName)
    llvm::append_range(Rules, llvm::make_pointer_range(scopeRules()));
  else if (Check == OnceMisuseName)
    llvm::append_range(Rules, llvm::make_pointer_range(guardRules()));
  else if (Check == StartupNoiseName)
    llvm::append_range(Rules, llvm::make_pointer_range(startupRules()));
  return Rules;
}

namespace {
struct ListedRule {
  const Rule *Row = nullptr;
  llvm::StringRef Check;
};
} // namespace

static ListedRule findRule(llvm::StringRef Id) {
  static const llvm::StringMap<ListedRule> ById = [] {
    llvm::StringMap<ListedRule> All;
    for (const CheckInfo &Check : allChecks())
      for (const Rule *Row : rulesOf(Check.Name))
        All[Row->Id] = {Row, Check.Name};
    return All;
  }();
  return ById.lookup(Id);
}

llvm::StringRef checkOf(const Judgement &J) {
  return J.Reasons.empty() ? "" : findRule(J.Reasons.front().Applied->Id).Check;
}

Judgement judgeUnsuspected(llvm::StringRef Check, const Location &Where) {
  const auto At = [&](auto Facts) {
    Facts.Log.Where = Where;
    return judge(Facts);
  };
  if (Check == OutOfScopeName)
    return At(ScopeFacts());
  if (Check == OnceMisuseName)
    return At(GuardFacts());
  StartupFacts Other;
  Other.IsInfo = false;
  return At(Other);
}

static json::Value toJSON(const Reason &R) {
  return json::Object{{"rule", R.Applied->Id},
                      {"where", R.Says.Where},
                      {"text", jsonText(R.Says.Text)}};
}

static bool fromJSON(const json::Value &Value, Reason &R, json::Path Path) {
  json::ObjectMapper Fields(Value, Path);
  std::string Id;
  if (!Fields || !Fields.map("rule", Id))
    return false;
  R.Applied = findRule(Id).Row;
  return Fields.map("where", R.Says.Where) && Fields.map("text", R.Says.Text);
}

json::Value toJSON(const Judgement &J) {
  return json::Object{{"log", J.Log}, {"reasons", J.Reasons}};
}

bool fromJSON(const json::Value &Value, Judgement &J, json::Path Path) {
  json::ObjectMapper Fields(Value, Path);
  if (!Fields || !Fields.map("log", J.Log) || !Fields.map("reasons", J.Reasons))
    return false;
  llvm::erase_if(J.Reasons, [](const Reason &R) { return !R.Applied; });
  return true;
}

} // namespace clang::tidy::logtidy
