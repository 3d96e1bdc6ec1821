//===--- Envelope.cpp - What is wrapped around a line ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "logs/Envelope.h"
#include "support/JSON.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/Twine.h"

namespace clang::tidy::logtidy {

namespace json = llvm::json;

static constexpr char Escape = '\x1B';

/// Drops the sequence, as ECMA-48 defines it, that follows an escape character.
static StringRef dropSequence(StringRef Text) {
  if (Text.consume_front("]")) {
    Text = Text.drop_until([](char C) { return C == '\a' || C == Escape; });
    Text.consume_front("\a");
    return Text;
  }
  const char LastParameter = Text.consume_front("[") ? '?' : '/';
  return Text.drop_while([&](char C) { return C >= ' ' && C <= LastParameter; })
      .substr(1);
}

StringRef plainText(StringRef Text, std::string &Storage) {
  constexpr StringRef NoBreakSpace = "\xC2\xA0";
  if (!Text.contains(Escape) && !Text.contains(NoBreakSpace.front()))
    return Text;
  Storage.clear();
  while (!Text.empty()) {
    const auto [Plain, Rest] = Text.split(Escape);
    llvm::ListSeparator Blank(" ");
    for (const StringRef Part : llvm::split(Plain, NoBreakSpace))
      Storage.append(StringRef(Blank)).append(Part);
    Text = dropSequence(Rest);
  }
  return Storage;
}

size_t findRecord(StringRef Line) {
  if (!Line.ends_with("}"))
    return StringRef::npos;
  const size_t Brace = Line.find('{');
  return Line.substr(Brace).substr(1).ltrim().starts_with("\"")
             ? Brace
             : StringRef::npos;
}

/// The text of the first of \p Names that is a string or a whole number.
static std::optional<std::string>
member(const json::Object &Object, std::initializer_list<StringRef> Names) {
  for (const StringRef Name : Names) {
    if (const std::optional<StringRef> Text = Object.getString(Name))
      return Text->str();
    if (const std::optional<int64_t> Number = Object.getInteger(Name))
      return std::to_string(*Number);
  }
  return std::nullopt;
}

std::optional<Record> readRecord(StringRef Line) {
  const size_t Brace = findRecord(Line);
  if (Brace == StringRef::npos)
    return std::nullopt;
  const StringRef Text = Line.drop_front(Brace);
  const std::optional<json::Value> Value = llvm::expectedToOptional(
      json::isUTF8(Text) ? parseJSON(Text) : parseJSON(json::fixUTF8(Text)));
  if (!Value)
    return std::nullopt;
  const json::Object &Object = *Value->getAsObject();
  // The names are those of Docker, journald, Google Cloud, OpenTelemetry and
  // the common structured loggers.
  std::optional<std::string> Message =
      member(Object, {"log", "message", "msg", "MESSAGE", "Message",
                      "textPayload", "body", "text"});
  if (!Message)
    return std::nullopt;

  Record Result{Line.take_front(Brace).str(), std::move(*Message)};
  const auto Add = [&](StringRef Before, std::initializer_list<StringRef> Names,
                       StringRef After) {
    if (const std::optional<std::string> Found = member(Object, Names))
      Result.Prefix += (Before + *Found + After).str();
  };
  Add("host=", {"host", "hostname", "_HOSTNAME"}, " ");
  Add("pid=", {"pid", "_PID", "process"}, " ");
  Add("rank=", {"rank"}, " ");
  Add("", {"file", "filename", "caller", "source", "CODE_FILE"}, ":");
  Add("", {"line", "lineno", "CODE_LINE"}, "");
  if (!Result.Prefix.empty())
    Result.Prefix += "] ";
  return Result;
}

} // namespace clang::tidy::logtidy
