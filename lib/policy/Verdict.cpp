//===--- Verdict.cpp - Whether a candidate finding holds ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "policy/Verdict.h"
#include "policy/RepeatVerdict.h"
#include "policy/StartupPolicy.h"
#include "summary/SummaryIO.h"
#include "support/JSON.h"

namespace clang::tidy::logtidy {

namespace json = llvm::json;

json::Value toJSON(const Claim &C) {
  return json::Object{{"checks", C.Checks},
                      {"where", C.Where},
                      {"detail", jsonText(C.Detail)},
                      {"needsLoop", C.NeedsLoop}};
}

bool fromJSON(const json::Value &Value, Claim &C, json::Path Path) {
  json::ObjectMapper Fields(Value, Path);
  return Fields && Fields.map("checks", C.Checks) &&
         Fields.map("where", C.Where) && Fields.map("detail", C.Detail) &&
         Fields.map("needsLoop", C.NeedsLoop);
}

static constexpr llvm::StringLiteral CheckFirst = "check the fix first: ";

std::string adviceWithDoubt(llvm::StringRef Advice, llvm::StringRef Doubt) {
  return (Advice + (Advice.empty() ? "" : "; ") + CheckFirst + Doubt).str();
}

std::string adviceWithCaveat(llvm::StringRef Advice, llvm::StringRef Caveat) {
  if (Advice.consume_front(CheckFirst))
    return adviceWithDoubt(Caveat, Advice);
  return (Advice.empty() ? Caveat : Advice).str();
}

LocatedNote asDoubt(const LocatedNote &Sentence) {
  return {Sentence.Where, "low confidence: " + Sentence.Text};
}

std::optional<Verdict> judge(const Program &P, const Claim &C) {
  if (llvm::is_contained(C.Checks, StartupNoiseName))
    return judgeStartup(P, C);
  const std::optional<RepeatAssessment> Best =
      assessRepeat(P, C.Where, C.Checks);
  if (!Best || Best->Outcome == Confidence::Silent)
    return std::nullopt;
  return describeRepeat(P, *Best, C.Detail);
}

} // namespace clang::tidy::logtidy
