//===--- Migration.cpp - Summaries that earlier releases stored -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "summary/Migration.h"
#include "summary/Summary.h"
#include "support/JSON.h"

namespace clang::tidy::logtidy {

namespace json = llvm::json;

/// The numbers that version 1 used otherwise than later ones.
namespace v1 {
constexpr int64_t Varies = 3;
constexpr int64_t SaysRemedy = 1U << 1U;
constexpr int64_t SaysIdle = 1U << 7U;
constexpr int64_t LooksLikeDebugPrint = 1U << 13U;
constexpr int64_t PollLoop = 1;
constexpr int64_t ElementLoop = 2;
constexpr int64_t RecordLoop = 3;
} // namespace v1

static void forEachIn(json::Object &Parent, llvm::StringRef List,
                      llvm::function_ref<void(json::Object &)> Visit) {
  if (json::Array *Elements = Parent.getArray(List))
    for (json::Value &Element : *Elements)
      if (json::Object *Record = Element.getAsObject())
        Visit(*Record);
}

static json::Value memberOf(const json::Object &Record, llvm::StringRef Name) {
  const json::Value *Found = Record.get(Name);
  return Found ? *Found : json::Object();
}

/// Version 1 did not tell what varies from what is unknown.
static void migrateDependence(json::Object &Value) {
  if (Value.getInteger("own") == v1::Varies)
    Value["own"] = static_cast<int64_t>(Variation::Varies);
}

static void migrateDependences(json::Object &Record) {
  for (const llvm::StringRef Name : {"condition", "arguments", "value"}) {
    if (json::Object *Value = Record.getObject(Name))
      migrateDependence(*Value);
    forEachIn(Record, Name, migrateDependence);
  }
}

static void migrateSite(json::Object &Site) {
  migrateDependences(Site);
  json::Array Statements;
  const auto AddStatement = [&](json::Value Where) {
    Statements.push_back(
        json::Object{{"where", std::move(Where)},
                     {"level", Site.getInteger("level").value_or(0)}});
  };
  AddStatement(memberOf(Site, "where"));
  if (const json::Array *Rest = Site.getArray("rest"))
    llvm::for_each(*Rest, AddStatement);
  Site["statements"] = std::move(Statements);

  int64_t Says = Site.getInteger("says").value_or(0);
  if ((Says & v1::SaysRemedy) != 0)
    Says |= SaysAdvice;
  if ((Says & v1::LooksLikeDebugPrint) != 0)
    Says |= SaysMarker;
  Site["says"] = Says;
  const std::optional<int64_t> Loop = Site.getInteger("loopIs");
  const bool IsFlood = Loop == v1::ElementLoop ||
                       (Loop == v1::PollLoop && (Says & v1::SaysIdle) != 0);
  Site["poll"] = IsFlood ? 1 : 0;
  Site["loopIs"] = static_cast<int64_t>(
      Loop == v1::RecordLoop ? LoopKind::Records : LoopKind::Other);
}

std::optional<json::Value> headerOf(llvm::StringRef Text) {
  constexpr size_t MaxBytes = 4U << 20U;
  // Version 1 is one line, with all the units in it.
  const llvm::StringRef Line = Text.take_front(MaxBytes).split('\n').first;
  if (Line.contains(R"("units":)"))
    return std::nullopt;
  return llvm::expectedToOptional(parseJSON(Line));
}

llvm::Expected<Version1Document> Version1Document::parse(llvm::StringRef Text) {
  constexpr int UnitDepth = 3;
  Version1Document Result;
  std::string Outline;
  size_t Done = 0;
  forEachBracket(Text, [&](size_t Offset, int Depth, bool Opens) {
    if (Depth != UnitDepth)
      return;
    const size_t End = Opens ? Offset : Offset + 1;
    if (Opens) {
      Outline += Text.slice(Done, End);
    } else {
      Outline += "[" + std::to_string(Result.Parts.size()) + "]";
      Result.Parts.push_back(Text.slice(Done, End));
    }
    Done = End;
  });
  if (llvm::Error Error =
          parseJSON(Outline += Text.substr(Done)).moveInto(Result.Outline))
    return Error;
  return Result;
}

llvm::Error Version1Document::forEachUnit(
    llvm::function_ref<bool(json::Value &, json::Path)> Read) const {
  const json::Object *Document = Outline.getAsObject();
  const json::Array *Units = Document ? Document->getArray("units") : nullptr;
  if (!Units)
    return llvm::createStringError(R"(it has no list of "units")");
  json::Path::Root Root("units");
  const json::Path List(Root);
  for (const auto [Position, Entry] : llvm::enumerate(*Units)) {
    const json::Array *Cut = Entry.getAsArray();
    llvm::Expected<json::Value> Unit =
        Cut ? parseJSON(Parts[Cut->front().getAsInteger().value_or(0)])
            : llvm::Expected<json::Value>(Entry);
    if (!Unit)
      return Unit.takeError();
    if (!Read(*Unit, List.index(Position)))
      return Root.getError();
  }
  return llvm::Error::success();
}

void migrateSummary(json::Value &Summary) {
  json::Object *Unit = Summary.getAsObject();
  if (!Unit)
    return;
  forEachIn(*Unit, "functions", [](json::Object &Function) {
    Function["roles"] =
        Function.getInteger("roles").value_or(0) | IsFromVersion1;
    forEachIn(Function, "sites", migrateSite);
    forEachIn(Function, "writes", migrateDependences);
    forEachIn(Function, "calls", [](json::Object &Call) {
      migrateDependences(Call);
      Call["enclosing"] = memberOf(Call, "condition");
    });
  });
}

} // namespace clang::tidy::logtidy
