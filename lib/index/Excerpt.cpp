//===--- Excerpt.cpp - What one unit needs of an index --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "index/Excerpt.h"
#include "solver/CallGraph.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

namespace clang::tidy::logtidy {

namespace {

class Excerpter {
public:
  Excerpter(const UnitSummary &Fresh, const Index &From)
      : Fresh(Fresh), From(From) {}

  Expected<Excerpt> run() &&;

private:
  struct Loaded {
    StoredNode Stored;
    /// Its place among the outlines, if it is a function of another unit.
    std::optional<size_t> Outline;
  };

  /// After a failure nothing more is found.
  template <typename T> bool find(Index::Kind Is, StringRef Name, T &Record) {
    bool IsFound = false;
    if (Problem.empty())
      Problem = toString(From.find(Is, Name, Record).moveInto(IsFound));
    return IsFound;
  }

  void readFiles();
  /// Null if the index has nothing on \p Id that the unit does not know better.
  const Loaded *load(const std::string &Id);
  void followCallers();
  void addEntry(const StoredEdge &Entry, const std::string &Callee);
  void readState();

  const UnitSummary &Fresh;
  const Index &From;
  std::string Problem;
  Excerpt Result;
  /// The index's name for each function of the unit, or "" if no other file
  /// bears on it.
  llvm::StringMap<std::string> StoredName;
  /// The ids of the unit's functions, by the names that they have as rivals.
  llvm::StringMap<std::string> RivalId;
  llvm::StringMap<std::optional<Loaded>> Nodes;
  /// What leads to a log of the unit, and has yet to be followed.
  std::vector<std::string> Pending;
};

} // namespace

void Excerpter::readFiles() {
  llvm::StringSet<> Files;
  llvm::StringSet<> Entered;
  for (const FunctionSummary &Function : Fresh.Functions) {
    const StringRef FileName = llvm::sys::path::filename(Function.Where.File);
    if (StoredFile File;
        Files.insert(FileName).second && find(Index::File, FileName, File)) {
      mapPaths(File, unescapePath);
      Entered.insert(File.Entered.begin(), File.Entered.end());
      llvm::append_range(Result.Observed.Functions, File.Observed);
    }
    const std::string AsRival = CallGraph::rivalName(Function);
    RivalId[AsRival] = Function.Id;
    std::string &Name = StoredName[Function.Id];
    for (const std::string &Spelling : {Function.Id, AsRival})
      if (Entered.contains(Spelling))
        Name = Spelling;
  }
}

const Excerpter::Loaded *Excerpter::load(const std::string &Id) {
  const auto [Entry, IsNew] = Nodes.try_emplace(Id);
  std::optional<Loaded> &Node = Entry->second;
  if (!IsNew)
    return Node ? &*Node : nullptr;
  const auto Own = StoredName.find(Id);
  const bool IsOwn = Own != StoredName.end();
  const bool IsEntered = IsOwn && !Own->second.empty();
  StoredNode Stored;
  // One that no other file entered may have been called and not yet defined.
  if (!find(Index::Node, IsEntered ? Own->second : Id, Stored) ||
      (IsOwn && !IsEntered && !Stored.Outline.Id.empty()))
    return nullptr;
  mapPaths(Stored, unescapePath);
  // What the main file had, and has no more, was deleted.
  if (!IsOwn && Stored.Outline.Where.File == Fresh.MainFile)
    return nullptr;

  UnitSummary &Others = Result.Others;
  NodeSolution &Solved = Result.Solved.Nodes[Id] = Stored.Solved;
  if (IsOwn && !Stored.CycleLeavesFile)
    Solved.Cycle = 0;
  // The main file's own calls may pass other values by now.
  if (Stored.Outline.Where.File == Fresh.MainFile) {
    Solved.HasHotCaller = Stored.FromAfar.HasHotCaller;
    Solved.Varying = Stored.FromAfar.Varying;
  }
  for (const Registration &Registered : Stored.Registrations)
    if (Registered.Where.File != Fresh.MainFile)
      Others.Registrations.emplace_back(Registered).Target = Id;
  for (const std::string &Target : Stored.Targets)
    Others.Links.push_back({Id, Target});
  Node = {std::move(Stored), std::nullopt};
  if (!IsOwn && !Node->Stored.Outline.Id.empty()) {
    Node->Outline = Others.Functions.size();
    Others.Functions.emplace_back(std::move(Node->Stored.Outline)).Id = Id;
  }
  return &*Node;
}

void Excerpter::addEntry(const StoredEdge &Entry, const std::string &Callee) {
  // The unit's present code decides what its functions call.
  if (StoredName.contains(Entry.Caller) || RivalId.contains(Entry.Caller))
    return;
  const Loaded *Caller = load(Entry.Caller);
  if (!Caller)
    return;
  if (Caller->Outline)
    Result.Others.Functions[*Caller->Outline]
        .Calls.emplace_back(Entry.Call)
        .Target = Callee;
  else
    Result.Others.Links.push_back({Entry.Caller, Callee});
  Pending.push_back(Entry.Caller);
}

void Excerpter::followCallers() {
  llvm::StringMap<SmallVector<StringRef, 2>> FreshCallers;
  for (const FunctionSummary &Function : Fresh.Functions) {
    if (!Function.Sites.empty())
      Pending.push_back(Function.Id);
    for (const CallSummary &Call : Function.Calls)
      FreshCallers[Call.Target].push_back(Function.Id);
  }
  // One program's calls must not reach another program's rival definition.
  for (const Link &L : Fresh.Links)
    if (!RivalId.contains(StoredName.lookup(L.To)))
      FreshCallers[L.To].push_back(L.From);

  llvm::StringSet<> Followed;
  while (!Pending.empty()) {
    const std::string Id = std::move(Pending.back());
    Pending.pop_back();
    if (!Followed.insert(Id).second)
      continue;
    for (const StringRef Caller : FreshCallers[Id])
      Pending.emplace_back(Caller);
    const Loaded *Node = load(Id);
    if (!Node)
      continue;
    for (const StoredEdge &Entry : Node->Stored.Entries)
      if (!Entry.IsSpare || StoredName.contains(Id))
        addEntry(Entry, Id);
    // A relay's other targets tell whether a call to it is a look-up.
    llvm::StringSet<> Seen;
    for (auto Targets = llvm::to_vector(Node->Stored.Targets);
         !Targets.empty();)
      if (const std::string Target = Targets.pop_back_val();
          Seen.insert(Target).second)
        if (const Loaded *Next = load(Target))
          llvm::append_range(Targets, Next->Stored.Targets);
  }
}

void Excerpter::readState() {
  llvm::StringSet<> Asked;
  for (const UnitSummary *Unit : {&Fresh, &std::as_const(Result.Others)})
    forEachDependence(*Unit, [&](const Dependence &Value) {
      for (const std::string &Name : llvm::concat<const std::string>(
               Value.State, Value.Shapes, Value.SelectingState)) {
        StateSolution Solved;
        if (!Asked.insert(Name).second || !find(Index::State, Name, Solved))
          continue;
        mapPaths(Solved, unescapePath);
        if (Solved.OnlyWriter.File != Fresh.MainFile)
          Result.Solved.State[Name] = std::move(Solved);
      }
    });
}

Expected<Excerpt> Excerpter::run() && {
  Result.Others.HasLevelledLogger = From.header().HasLevelledLogger;
  Result.Others.InfoIsOptIn = From.header().InfoIsOptIn;
  readFiles();
  followCallers();
  for (const FunctionSummary &Function : Fresh.Functions) {
    if (!StoredName[Function.Id].empty())
      load(Function.Id);
    for (const CallSummary &Call : Function.Calls)
      if (!StoredName.contains(Call.Target))
        load(Call.Target);
    for (const SiteSummary &Site : Function.Sites)
      for (const std::string &Callee : Site.CallsInSameBlock)
        load(Callee);
  }
  readState();
  if (!Problem.empty())
    return llvm::createStringError(Problem);
  return std::move(Result);
}

Expected<Excerpt> excerptFor(const UnitSummary &Fresh, const Index &From) {
  return Excerpter(Fresh, From).run();
}

Expected<UnitSummary> conductsBehind(ArrayRef<UnseenCall> Calls,
                                     const Index &From) {
  UnitSummary Result;
  llvm::StringSet<> Asked;
  for (auto Pending = llvm::to_vector(Calls); !Pending.empty();) {
    const UnseenCall Call = Pending.pop_back_val();
    if (!Asked.insert(Call.Id).second)
      continue;
    std::vector<Conduct> Found;
    if (llvm::Error Error =
            From.find(Index::Conducts, Call.Id, Found).takeError())
      return Error;
    for (Conduct &Known : Found) {
      llvm::append_range(Pending, Known.Calls);
      Result.Conducts.push_back(std::move(Known));
    }
  }
  return Result;
}

} // namespace clang::tidy::logtidy
