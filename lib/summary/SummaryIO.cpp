//===--- SummaryIO.cpp - The stored form of summaries ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "summary/SummaryIO.h"
#include "support/JSON.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/LEB128.h"

namespace clang::tidy::logtidy {

namespace json = llvm::json;

// Each record lists its fields once, for reading, writing and mapping paths.
// Enumerators and bits are stored by value, and an index stores fields by their
// position, so new ones go at the end.

template <typename F> static void fields(Location &R, F &&Field) {
  Field("file", R.File);
  Field("line", R.Line);
  Field("column", R.Column);
}

template <typename F> static void fields(Dependence &R, F &&Field) {
  Field("own", R.Own);
  Field("parameters", R.Parameters);
  Field("holders", R.Holders);
  Field("selectors", R.Selectors);
  Field("state", R.State);
  Field("shapes", R.Shapes);
  Field("selectingState", R.SelectingState);
  Field("presumed", R.IsPresumed);
}

template <typename F> static void fields(Continuation &R, F &&Field) {
  Field("repeats", R.Repeats);
  Field("exits", R.Exits);
  Field("unsure", R.IsUnsure);
}

template <typename F> static void fields(Context &R, F &&Field) {
  Field("where", R.Where);
  Field("loop", R.Loop);
  Field("loopIs", R.LoopIs);
  Field("guard", R.Guard);
  Field("conditional", R.Conditional);
  Field("condition", R.Condition);
}

template <typename F> static void fields(CallSummary &R, F &&Field) {
  fields(static_cast<Context &>(R), Field);
  Field("target", R.Target);
  Field("kind", R.Kind);
  Field("enclosing", R.Enclosing);
  Field("choice", R.Choice);
  Field("arguments", R.Arguments);
  Field("openLines", R.OpenLines);
  Field("inWholeLine", R.IsInWholeLine);
  Field("afterNone", R.After[0]);
  Field("afterZero", R.After[1]);
  Field("afterOne", R.After[2]);
  Field("afterFailure", R.After[3]);
  Field("passesWholeLine", R.PassesWholeLine);
}

template <typename F> static void fields(TextPiece &R, F &&Field) {
  Field("is", R.Is);
  Field("text", R.Text);
  Field("decoration", R.IsDecoration);
}

template <typename F> static void fields(StatementSummary &R, F &&Field) {
  Field("where", R.Where);
  Field("lastLine", R.LastLine);
  Field("logger", R.Logger);
  Field("level", R.Severity);
  Field("template", R.Template);
  Field("open", R.LeavesLineOpen);
  Field("ownLogger", R.HasOwnLogger);
}

template <typename F> static void fields(Observation &R, F &&Field) {
  Field("occurrences", R.Occurrences);
  Field("distinct", R.Distinct);
  Field("mostCopies", R.MostCopies);
  Field("processes", R.Processes);
  Field("repeat", R.IsRepeat);
  Field("firstAt", R.FirstAt);
  Field("firstLine", R.FirstLine);
  Field("rivals", R.Rivals);
}

template <typename F> static void fields(ValueSummary &R, F &&Field) {
  Field("where", R.Where);
  Field("text", R.Text);
  Field("value", R.Value);
}

template <typename F> static void fields(SiteSummary &R, F &&Field) {
  fields(static_cast<Context &>(R), Field);
  Field("statements", R.Statements);
  Field("exempt", R.Exempt);
  Field("level", R.Severity);
  Field("output", R.Output);
  Field("says", R.Says);
  Field("arguments", R.Arguments);
  Field("printed", R.Printed);
  Field("tested", R.Tested);
  Field("guardAt", R.GuardAt);
  Field("after", R.After);
  Field("leavesAt", R.LeavesAt);
  Field("poll", R.IsPoll);
  Field("precondition", R.IsPrecondition);
  Field("counted", R.IsCounted);
  Field("tests", R.Tests);
  Field("companions", R.CallsInSameBlock);
  Field("seen", R.Seen);
}

template <typename F> static void fields(WriteSummary &R, F &&Field) {
  Field("state", R.State);
  Field("value", R.Value);
  Field("inLoop", R.InLoop);
  Field("counts", R.Counts);
}

template <typename F> static void fields(UncountedCall &R, F &&Field) {
  Field("target", R.Target);
  Field("openLines", R.OpenLines);
}

template <typename F> static void fields(FunctionSummary &R, F &&Field) {
  Field("id", R.Id);
  Field("name", R.Name);
  Field("qualifiedName", R.QualifiedName);
  Field("where", R.Where);
  Field("roles", R.Roles);
  Field("success", R.Success);
  Field("steadyParameters", R.SteadyParameters);
  Field("scalarParameters", R.ScalarParameters);
  Field("alwaysCalls", R.AlwaysCalls);
  Field("openLines", R.OpenLines);
  Field("sites", R.Sites);
  Field("calls", R.Calls);
  Field("writes", R.Writes);
  Field("parameterCalls", R.UncountedCalls);
  Field("openAtUntraced", R.OpenAtUntraced);
  Field("openIfInterrupted", R.OpenIfInterrupted);
  Field("endsAsItsText", R.EndsAsItsText);
  Field("beginsLineAt", R.BeginsLineAt);
}

template <typename F> static void fields(Link &R, F &&Field) {
  Field("from", R.From);
  Field("to", R.To);
}

template <typename F> static void fields(Registration &R, F &&Field) {
  Field("target", R.Target);
  Field("framework", R.Framework);
  Field("runs", R.Runs);
  Field("where", R.Where);
}

template <typename F> static void fields(UnseenCall &R, F &&Field) {
  Field("id", R.Id);
  Field("name", R.Name);
  Field("is", R.Is);
  Field("arguments", R.Arguments);
  Field("sealed", R.Sealed);
  Field("scratch", R.Scratch);
  Field("mayPrint", R.MayPrint);
  Field("mayTestLevel", R.MayTestLevel);
  Field("mayBeBelowInfo", R.MayBeBelowInfo);
  Field("mayStop", R.MayStop);
  Field("mayBeFragile", R.MayBeFragile);
  Field("maySetUp", R.MaySetUp);
}

template <typename F> static void fields(Presumptions &R, F &&Field) {
  Field("calls", R.Calls);
  Field("streams", R.Streams);
  Field("numbers", R.PrintsNumbers);
  Field("noRepeat", R.IsNoRepeat);
  Field("oneThread", R.HasOneThread);
  Field("noThreads", R.HasNoThreads);
}

template <typename F> static void fields(Conduct &R, F &&Field) {
  Field("id", R.Id);
  Field("onlyReads", R.OnlyReads);
  Field("inert", R.IsInert);
  Field("eachTextOnce", R.PrintsEachTextOnce);
  Field("onlyPrints", R.OnlyPrints);
  Field("doubt", R.Doubt);
  Field("output", R.Output);
  Field("looksInto", R.LooksInto);
  Field("changes", R.Changes);
  Field("testsLevel", R.TestsLevel);
  Field("belowInfo", R.IsBelowInfo);
  Field("replacesWriter", R.ReplacesWriter);
  Field("stops", R.Stops);
  Field("fragile", R.IsFragile);
  Field("calls", R.Calls);
  Field("numbers", R.PrintsNumbers);
  Field("setsUp", R.SetsUp);
}

template <typename F> static void fields(UnitSummary &R, F &&Field) {
  Field("mainFile", R.MainFile);
  Field("functions", R.Functions);
  Field("links", R.Links);
  Field("registrations", R.Registrations);
  Field("conducts", R.Conducts);
  Field("hasLevelledLogger", R.HasLevelledLogger);
  Field("infoIsOptIn", R.InfoIsOptIn);
  Field("inertNames", R.InertNames);
  Field("escaped", R.Escaped);
  Field("beforeMain", R.BeforeMain);
}

template <typename F> static void fields(NodeSolution &R, F &&Field) {
  Field("called", R.HasCallers);
  Field("optIn", R.IsOptIn);
  Field("hot", R.IsHot);
  Field("belowEntryPoint", R.IsBelowEntryPoint);
  Field("hotCaller", R.HasHotCaller);
  Field("steady", R.Varying[0]);
  Field("unknown", R.Varying[1]);
  Field("varying", R.Varying[2]);
  Field("cycle", R.Cycle);
  Field("continuesOn", R.ContinuesOn);
  Field("leavesOpen", R.LeavesOpen);
}

template <typename F> static void fields(StateSolution &R, F &&Field) {
  Field("degree", R.Degree);
  Field("counter", R.IsCounter);
  Field("onlyWriter", R.OnlyWriter);
}

template <typename F> static void fields(StoredEdge &R, F &&Field) {
  Field("caller", R.Caller);
  Field("call", R.Call);
  Field("spare", R.IsSpare);
}

template <typename F> static void fields(StoredNode &R, F &&Field) {
  Field("outline", R.Outline);
  Field("solved", R.Solved);
  Field("fromAfar", R.FromAfar);
  Field("cycleLeavesFile", R.CycleLeavesFile);
  Field("entries", R.Entries);
  Field("targets", R.Targets);
  Field("registrations", R.Registrations);
}

template <typename F> static void fields(StoredFile &R, F &&Field) {
  Field("entered", R.Entered);
  Field("observed", R.Observed);
}

template <typename T> static constexpr bool IsList = false;
template <typename T> static constexpr bool IsList<std::vector<T>> = true;
template <typename T>
static constexpr bool IsNumber = std::is_integral_v<T> || std::is_enum_v<T>;

/// Whether a field has the value that it is given when it is left out.
static bool isEmpty(const json::Value &Value) {
  return Value == 0 || Value == "" ||
         (Value.getAsArray() && Value.getAsArray()->empty()) ||
         (Value.getAsObject() && Value.getAsObject()->empty());
}

template <typename T> static json::Value write(const T &Value) {
  if constexpr (IsNumber<T>) {
    return static_cast<int64_t>(Value);
  } else if constexpr (std::is_same_v<T, std::string>) {
    return jsonText(Value);
  } else if constexpr (IsList<T>) {
    json::Array List;
    for (const auto &Element : Value)
      List.push_back(write(Element));
    return List;
  } else {
    json::Object Record;
    fields(const_cast<T &>(Value),
           [&](llvm::StringLiteral Name, const auto &Field) {
             if (json::Value Written = write(Field); !isEmpty(Written))
               Record[Name] = std::move(Written);
           });
    return Record;
  }
}

/// Writes a record as a list of its fields, up to the last that is not empty.
template <typename T> static json::Value writeTersely(const T &Value) {
  if constexpr (IsNumber<T> || std::is_same_v<T, std::string>) {
    return write(Value);
  } else {
    json::Array List;
    if constexpr (IsList<T>) {
      for (const auto &Element : Value)
        List.push_back(writeTersely(Element));
    } else {
      fields(const_cast<T &>(Value),
             [&](llvm::StringLiteral, const auto &Field) {
               List.push_back(writeTersely(Field));
             });
      while (!List.empty() && isEmpty(List.back()))
        List.pop_back();
    }
    return List;
  }
}

template <typename T> static constexpr int64_t largestValue() {
  if constexpr (std::is_same_v<T, Signal>)
    return static_cast<int64_t>(AllSignals.back());
  else if constexpr (std::is_same_v<T, Level>)
    return static_cast<int64_t>(Level::Fatal);
  else if constexpr (std::is_same_v<T, Cadence>)
    return static_cast<int64_t>(Cadence::Event);
  else if constexpr (std::is_same_v<T, Variation>)
    return static_cast<int64_t>(Variation::Varies);
  else if constexpr (std::is_same_v<T, TextPiece::Kind>)
    return TextPiece::Other;
  else if constexpr (std::is_same_v<T, Endings>)
    return endingOfParameter(MaxParameters) - 1;
  else if constexpr (std::is_enum_v<T>)
    return std::numeric_limits<std::underlying_type_t<T>>::max();
  else
    return std::min<uint64_t>(std::numeric_limits<T>::max(), INT64_MAX);
}

template <typename T>
static bool read(const json::Value &Stored, T &Value, json::Path Path) {
  if constexpr (IsNumber<T>) {
    const int64_t Number = Stored.getAsInteger().value_or(-1);
    if (Number >= 0 && Number <= largestValue<T>()) {
      Value = static_cast<T>(Number);
      return true;
    }
    Path.report("expected a number in range");
    return false;
  } else if constexpr (std::is_same_v<T, std::string>) {
    return json::fromJSON(Stored, Value, Path);
  } else if constexpr (IsList<T>) {
    const json::Array *List = Stored.getAsArray();
    if (!List) {
      Path.report("expected an array");
      return false;
    }
    Value.resize(List->size());
    for (size_t I = 0; I < List->size(); ++I)
      if (!read((*List)[I], Value[I], Path.index(I)))
        return false;
    return true;
  } else {
    const json::Object *Record = Stored.getAsObject();
    const json::Array *Terse = Stored.getAsArray();
    if (!Record && !Terse) {
      Path.report("expected an object");
      return false;
    }
    bool Valid = true;
    size_t Position = 0;
    fields(Value, [&](llvm::StringLiteral Name, auto &Field) {
      const json::Value *Found = Record ? Record->get(Name) : nullptr;
      if (Terse && Position < Terse->size())
        Found = &(*Terse)[Position++];
      if (Found)
        Valid = Valid && read(*Found, Field, Path.field(Name));
      else if constexpr (IsNumber<std::remove_reference_t<decltype(Field)>>)
        Field = {};
    });
    return Valid;
  }
}

/// Calls \p Visit on each \p Part within \p Value.
template <typename Part, typename T, typename F>
static void forEachPart(T &Value, const F &Visit) {
  if constexpr (std::is_same_v<T, Part>) {
    Visit(Value);
  } else if constexpr (IsList<T>) {
    for (auto &Element : Value)
      forEachPart<Part>(Element, Visit);
  } else if constexpr (!IsNumber<T> && !std::is_same_v<T, std::string>) {
    fields(Value, [&](llvm::StringLiteral, auto &Field) {
      forEachPart<Part>(Field, Visit);
    });
  }
}

template <typename T>
static void visitPaths(T &Record,
                       llvm::function_ref<void(std::string &)> Change) {
  if constexpr (std::is_same_v<T, UnitSummary>)
    Change(Record.MainFile);
  forEachPart<Location>(Record, [&](Location &Where) {
    if (!Where.File.empty())
      Change(Where.File);
  });
}

namespace {

/// Writes numbers as LEB128, a list after its length, and a string as its
/// number, which the first time is followed by its length and bytes.
class Packer {
public:
  explicit Packer(llvm::raw_ostream &Out) : Out(Out) {}

  template <typename T> void put(const T &Value) {
    if constexpr (IsNumber<T>) {
      llvm::encodeULEB128(static_cast<uint64_t>(Value), Out);
    } else if constexpr (std::is_same_v<T, std::string>) {
      putString(Value);
    } else if constexpr (IsList<T>) {
      put(Value.size());
      for (const auto &Element : Value)
        put(Element);
    } else {
      fields(const_cast<T &>(Value),
             [&](llvm::StringLiteral, const auto &Field) { put(Field); });
    }
  }

private:
  void putString(const std::string &Text) {
    const auto [Entry, IsNew] = Strings.try_emplace(Text, Strings.size());
    put(Entry->second);
    if (!IsNew)
      return;
    // As in JSON, so that a path is the same in both forms.
    const std::string Valid = json::isUTF8(Text) ? Text : json::fixUTF8(Text);
    put(Valid.size());
    Out << Valid;
  }

  llvm::raw_ostream &Out;
  llvm::StringMap<size_t> Strings;
};

class Unpacker {
public:
  explicit Unpacker(llvm::StringRef Bytes)
      : Next(Bytes.bytes_begin()), End(Bytes.bytes_end()) {}

  template <typename T> void get(T &Value) {
    if constexpr (IsNumber<T>) {
      Value = static_cast<T>(number(largestValue<T>()));
    } else if constexpr (std::is_same_v<T, std::string>) {
      Value = string();
    } else if constexpr (IsList<T>) {
      Value.resize(length());
      for (auto &Element : Value)
        get(Element);
    } else {
      fields(Value, [&](llvm::StringLiteral, auto &Field) { get(Field); });
    }
  }

  bool succeeded() const { return !Problem && Next == End; }

private:
  /// After a failure every number is 0, which ends the reading.
  uint64_t number(uint64_t Largest) {
    // On a number that is padded beyond this, LLVM shifts by more than 64 bits.
    constexpr ptrdiff_t MaxBytes = 10;
    const uint64_t Number = llvm::decodeULEB128AndInc(
        Next, Next + std::min(End - Next, MaxBytes), &Problem);
    if (Number > Largest)
      Problem = "out of range";
    return Problem ? 0 : Number;
  }

  /// Each element takes a byte at least.
  size_t length() { return number(End - Next); }

  llvm::StringRef string() {
    const size_t Index = number(Strings.size());
    if (Index == Strings.size()) {
      const size_t Size = length();
      Strings.push_back(
          llvm::toStringRef(llvm::ArrayRef(Next, End).take_front(Size)));
      Next += Strings.back().size();
    }
    return Strings[Index];
  }

  const uint8_t *Next;
  const uint8_t *End;
  const char *Problem = nullptr;
  std::vector<llvm::StringRef> Strings;
};

} // namespace

void pack(const UnitSummary &Summary, llvm::raw_ostream &Out) {
  Packer(Out).put(Summary);
}

bool unpack(llvm::StringRef Bytes, UnitSummary &Summary) {
  Unpacker In(Bytes);
  In.get(Summary);
  return In.succeeded();
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type.
#define LOGTIDY_DEFINE(T)                                                      \
  json::Value toJSON(const T &Record) { return write(Record); }                \
  bool fromJSON(const json::Value &Value, T &Record, json::Path Path) {        \
    return read(Value, Record, Path);                                          \
  }                                                                            \
  void mapPaths(T &Record, llvm::function_ref<void(std::string &)> Change) {   \
    visitPaths(Record, Change);                                                \
  }
// NOLINTEND(bugprone-macro-parentheses)
LOGTIDY_STORED_RECORDS(LOGTIDY_DEFINE)

json::Value toTerseJSON(const StoredNode &Record) {
  return writeTersely(Record);
}

void forEachDependence(const UnitSummary &Summary,
                       llvm::function_ref<void(const Dependence &)> Visit) {
  forEachPart<Dependence>(const_cast<UnitSummary &>(Summary), Visit);
}

} // namespace clang::tidy::logtidy
