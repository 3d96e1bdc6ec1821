//===--- IndexWriter.cpp - Stores a solved program ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "index/IndexWriter.h"
#include "index/Index.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::logtidy {

namespace json = llvm::json;

namespace {

class IndexWriter {
public:
  IndexWriter(const Program &Whole, ArrayRef<const UnitSummary *> Units);

  void write(raw_ostream &Out);

private:
  struct Entry {
    NodeId Caller;
    const CallSummary *Call;
    bool IsSpare;
  };
  struct CycleExtent {
    unsigned Members = 0;
    StringRef File;
    bool LeavesFile = false;
  };

  StringRef fileOf(NodeId Id) const {
    return Graph[Id].Function ? StringRef(Graph[Id].Function->Where.File) : "";
  }
  void addEntries(NodeId From);
  void addToFile(NodeId Id);
  StoredNode describe(NodeId Id) const;
  json::Value describeConducts(StringRef Id) const;

  const Program &Whole;
  const CallGraph &Graph;
  const std::vector<std::string> Names;
  std::vector<SmallVector<Entry, 1>> Entries;
  std::vector<NodeSolution> FromAfar;
  llvm::DenseMap<unsigned, CycleExtent> Cycles;
  llvm::StringMap<StoredFile> Files;
  /// For each piece of state, the one file that stores to it, or "".
  llvm::StringMap<StringRef> Writers;
  llvm::StringMap<SmallVector<const Conduct *, 1>> Conducts;
};

} // namespace

IndexWriter::IndexWriter(const Program &Whole,
                         ArrayRef<const UnitSummary *> Units)
    : Whole(Whole), Graph(Whole.graph()), Names(Graph.names()),
      Entries(Graph.size()), FromAfar(Graph.size()) {
  for (const NodeId Id : Graph.ids()) {
    addEntries(Id);
    CycleExtent &Cycle = Cycles[Whole.solutionOf(Id).Cycle];
    Cycle.LeavesFile |= Cycle.Members++ > 0 && Cycle.File != fileOf(Id);
    Cycle.File = fileOf(Id);
  }
  for (const NodeId Id : Graph.ids())
    if (Graph[Id].Function)
      addToFile(Id);
  for (const UnitSummary *Unit : Units)
    for (const Conduct &Known : Unit->Conducts)
      Conducts[Known.Id].push_back(&Known);
}

void IndexWriter::addEntries(NodeId From) {
  constexpr size_t FewEntries = 3;
  constexpr size_t MaxEntries = 32;
  for (const CallGraph::Edge &Edge : Graph[From].Edges) {
    const bool IsFromAfar = !Edge.Call || fileOf(From) != fileOf(Edge.To);
    if (IsFromAfar) {
      FromAfar[Edge.To].HasCallers = true;
      Whole.addArguments(From, Edge, FromAfar[Edge.To]);
    }
    SmallVector<Entry, 1> &Known = Entries[Edge.To];
    const bool IsBest = Whole.isOnBestPath(From, Edge);
    const bool Repeats = Whole.solutionOf(From).IsHot ||
                         (Edge.Call && Edge.Call->Loop.Line != 0);
    // Any number of relays that are never called are equally good.
    if (IsBest
            ? Graph[From].Callers != 0 || Edge.Call || Known.size() < MaxEntries
            : IsFromAfar && Repeats && Known.size() < FewEntries)
      Known.push_back({From, Edge.Call, !IsBest});
  }
}

void IndexWriter::addToFile(NodeId Id) {
  const FunctionSummary &Function = *Graph[Id].Function;
  const StringRef File = fileOf(Id);
  const StringRef Name = llvm::sys::path::filename(File);
  if (FromAfar[Id].HasCallers || Graph.registrationOf(Id) ||
      Cycles[Whole.solutionOf(Id).Cycle].LeavesFile)
    Files[Name].Entered.push_back(Names[Id]);
  if (llvm::any_of(Function.Sites, [](const SiteSummary &Site) {
        return Site.Seen.Occurrences != 0;
      })) {
    FunctionSummary &Copy = Files[Name].Observed.emplace_back();
    Copy.Name = Function.Name;
    Copy.Where = Function.Where;
    Copy.Sites = Function.Sites;
  }
  for (const WriteSummary &Write : Function.Writes)
    if (StringRef &Only = Writers.try_emplace(Write.State, File).first->second;
        Only != File)
      Only = "";
}

/// What the callers of \p Function, and the logs beside those calls, ask of it.
static FunctionSummary outlineOf(const FunctionSummary &Function) {
  FunctionSummary Outline;
  Outline.Id = Function.Id;
  Outline.Name = Function.Name;
  Outline.Where = Function.Where;
  Outline.Roles = Function.Roles;
  Outline.Success = Function.Success;
  Outline.OpenLines = Function.OpenLines;
  Outline.EndsAsItsText = Function.EndsAsItsText;
  for (const WriteSummary &Write : Function.Writes)
    if (!Write.Counts)
      Outline.Writes.push_back({Write.State, {}, Write.InLoop, false});
  return Outline;
}

StoredNode IndexWriter::describe(NodeId Id) const {
  StoredNode Stored;
  Stored.Solved = Whole.solutionOf(Id);
  Stored.FromAfar = FromAfar[Id];
  const CycleExtent Cycle = Cycles.lookup(Stored.Solved.Cycle);
  Stored.CycleLeavesFile = Cycle.LeavesFile;
  if (Cycle.Members == 1)
    Stored.Solved.Cycle = 0;
  if (Graph[Id].Function) {
    Stored.Outline = outlineOf(*Graph[Id].Function);
    if (Whole.neverReturns(Id))
      Stored.Outline.Roles |= NeverReturns;
  } else {
    for (const CallGraph::Edge &Edge :
         ArrayRef(Graph[Id].Edges).take_front(Program::TellingTargets))
      Stored.Targets.push_back(Names[Edge.To]);
  }
  if (const Registration *Registered = Graph.registrationOf(Id))
    Stored.Registrations = {*Registered};
  for (const auto &[Caller, Call, IsSpare] : Entries[Id]) {
    Stored.Entries.push_back(
        {Names[Caller], Call ? *Call : CallSummary(), IsSpare});
    // The solution says what the arguments do, but for ending a recursion.
    if (Caller != Id)
      Stored.Entries.back().Call.Arguments.clear();
  }
  return Stored;
}

/// A header's function has its conduct in every unit that includes it.
json::Value IndexWriter::describeConducts(StringRef Id) const {
  json::Array Distinct;
  for (const Conduct *Known : Conducts.find(Id)->second)
    if (json::Value Stored = *Known; !llvm::is_contained(Distinct, Stored))
      Distinct.push_back(std::move(Stored));
  return Distinct;
}

template <typename T> static json::Value withEscapedPaths(T Record) {
  mapPaths(Record, escapePath);
  return toJSON(Record);
}

void IndexWriter::write(raw_ostream &Out) {
  // Each record is made when its turn comes. The first of a name wins.
  std::map<std::string, std::function<json::Value()>> Records;
  for (const NodeId Id : Graph.ids())
    Records.try_emplace(Index::keyOf(Index::Node, Names[Id]), [this, Id] {
      StoredNode Stored = describe(Id);
      mapPaths(Stored, escapePath);
      return toTerseJSON(Stored);
    });
  for (const auto &Written : Writers)
    if (const StateSolution Solved = Whole.solutionOf(Written.first());
        Solved.Degree != Variation::Constant || Solved.IsCounter)
      Records[Index::keyOf(Index::State, Written.first())] = [this, &Written] {
        StateSolution Stored = Whole.solutionOf(Written.first());
        Stored.OnlyWriter.File = Written.second;
        return withEscapedPaths(std::move(Stored));
      };
  for (const auto &Known : Conducts)
    Records[Index::keyOf(Index::Conducts, Known.first())] = [this, &Known] {
      return describeConducts(Known.first());
    };
  bool HasObservations = false;
  for (const auto &File : Files) {
    HasObservations |= !File.second.Observed.empty();
    Records[Index::keyOf(Index::File, File.first())] = [&File] {
      return withEscapedPaths(File.second);
    };
  }

  // The header names the first key and each record the next, so that a reader
  // can tell a record that was never written from one that is lost.
  const auto KeyAt = [&](auto Position) {
    return Position == Records.end() ? StringRef() : StringRef(Position->first);
  };
  Out << json::Value(
             json::Object{{"format", Index::Format},
                          {"version", SummaryVersion},
                          {"firstKey", KeyAt(Records.begin())},
                          {"hasLevelledLogger", Whole.hasLevelledLogger()},
                          {"infoIsOptIn", Whole.infoIsOptIn()},
                          {"hasObservations", HasObservations}})
      << '\n';
  for (auto It = Records.begin(); It != Records.end(); ++It)
    Out << json::Value{It->first, KeyAt(std::next(It)), It->second()} << '\n';
  Out << Index::LastLine << '\n';
}

void writeIndex(const Program &Whole, ArrayRef<const UnitSummary *> Units,
                raw_ostream &Out) {
  IndexWriter(Whole, Units).write(Out);
}

} // namespace clang::tidy::logtidy
