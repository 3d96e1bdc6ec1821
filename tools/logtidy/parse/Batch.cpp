//===--- Batch.cpp - Gets a result for each unit --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/Batch.h"
#include "parse/ProcessPool.h"
#include "parse/Progress.h"
#include "parse/SharedParse.h"
#include "policy/Suppression.h"
#include "support/JSON.h"
#include "llvm/ADT/MapVector.h"

namespace clang::tidy::logtidy::cli {

namespace {

/// What a process sends of one unit. It travels as a line with the unit's
/// number and two sizes, and then the two texts.
struct Packet {
  size_t Index = 0;
  /// If this is empty, the second text says why the unit shares no headers.
  StringRef Result;
  StringRef RestsOn;
};

/// Has units parsed in child processes, and keeps their results.
class Dispatcher {
public:
  Dispatcher(ArrayRef<PlannedUnit> Units, ParseOptions Parsing, Cache *Stored,
             const Substitutes &Contents)
      : Units(Units), Parsing(Parsing), Stored(Stored), Contents(Contents),
        Encoded(Units.size()), Slots(Parsing.Jobs) {}

  Batch run() &&;

private:
  using Group = std::vector<size_t>;

  std::vector<Group> formGroups(bool Together) const;
  void parse(bool Together, Thrift Level);
  [[noreturn]] void work(const Group &Members, Thrift Level);
  size_t branch(size_t Count);
  void accept(const Packet &P);
  void keep(size_t Index, EncodedResult Parsed);
  void settle(size_t Index) {
    Pending.erase(Index);
    Progress->advance(Units[Index].File);
  }

  ArrayRef<PlannedUnit> Units;
  ParseOptions Parsing;
  Cache *Stored;
  const Substitutes &Contents;
  Batch Done;
  /// Results stay in this small form while there is parsing to do, as a fork
  /// takes time for every page of the parent.
  std::vector<std::string> Encoded;
  std::set<size_t> Pending;
  JobSlots Slots;
  std::optional<ProgressBar> Progress;
};

} // namespace

static void send(const Packet &P) {
  llvm::outs() << P.Index << ' ' << P.Result.size() << ' ' << P.RestsOn.size()
               << '\n'
               << P.Result << P.RestsOn;
  llvm::outs().flush();
}

/// Takes the packets that are complete from the front of \p Output.
static void receive(std::string &Output,
                    llvm::function_ref<void(const Packet &)> Handle) {
  while (true) {
    StringRef Rest = Output;
    Packet P;
    size_t FirstSize = 0;
    size_t SecondSize = 0;
    if (Rest.consumeInteger(10, P.Index) || !Rest.consume_front(" ") ||
        Rest.consumeInteger(10, FirstSize) || !Rest.consume_front(" ") ||
        Rest.consumeInteger(10, SecondSize) || !Rest.consume_front("\n") ||
        Rest.size() < FirstSize || Rest.size() - FirstSize < SecondSize)
      return;
    P.Result = Rest.take_front(FirstSize);
    P.RestsOn = Rest.substr(FirstSize, SecondSize);
    Handle(P);
    Output.erase(0, P.RestsOn.end() - Output.data());
  }
}

std::vector<Dispatcher::Group> Dispatcher::formGroups(bool Together) const {
  // Each member of a group pays for the text that is held of all the others.
  constexpr size_t MaxMembers = 256;
  llvm::MapVector<std::string, Group, llvm::StringMap<unsigned>> ByKey;
  for (const size_t Index : Pending)
    ByKey[Together ? sharingKey(Units[Index]) : std::to_string(Index)]
        .push_back(Index);
  std::vector<Group> Groups;
  for (const ArrayRef<size_t> Alike : llvm::make_second_range(ByKey)) {
    const size_t Parts = llvm::divideCeil(Alike.size(), MaxMembers);
    for (size_t Part = 0; Part < Parts; ++Part)
      Groups.emplace_back(Alike.begin() + (Part * Alike.size() / Parts),
                          Alike.begin() + ((Part + 1) * Alike.size() / Parts));
  }
  llvm::sort(Groups, [](const Group &A, const Group &B) {
    return std::pair(B.size(), A.front()) < std::pair(A.size(), B.front());
  });
  return Groups;
}

void Dispatcher::parse(bool Together, Thrift Level) {
  const std::vector<Group> Groups = formGroups(Together);
  for (const Group &Members : Groups)
    if (Together && Members.size() == 1 && Pending.size() > 1)
      Done.Unshared[Members.front()] =
          "no other file to parse has the same flags, working directory and "
          "configuration";
  const auto Read = [&](std::string &Output) {
    receive(Output, [&](const Packet &P) { accept(P); });
  };
  // Only a plain parse of its own can show that a unit does not compile.
  const auto Finish = [&](size_t Number, Expected<std::string> Output) {
    if (Output && Level == Thrift::Eager)
      return;
    const std::string Failure =
        Output ? "a flag in its command makes Clang print, not parse"
               : "its analysis " + llvm::toString(Output.takeError());
    const Group &Members = Groups[Number];
    if (Members.size() == 1 && Pending.count(Members.front())) {
      Done.Results[Members.front()].Failure = Failure;
      settle(Members.front());
    }
  };
  if (const std::optional<size_t> Number =
          forkChildren(Groups.size(), Slots, Parsing.Seconds, Read, Finish))
    work(Groups[*Number], Level);
}

void Dispatcher::work(const Group &Members, Thrift Level) {
  // Each further fork would take time for the other groups' results.
  Encoded = std::vector<std::string>();
  Done = Batch();
  preferHugePages();
  std::vector<const PlannedUnit *> Mine;
  for (const size_t Index : Members)
    Mine.push_back(&Units[Index]);
  DiskWatch Watch;
  const auto Branch = [&](size_t Count) { return branch(Count); };
  const auto Excuse = [&](size_t Position, const Twine &Reason) {
    send({Members[Position], {}, Reason.str()});
  };
  auto [Position, Result] =
      Mine.size() == 1
          ? std::pair(size_t{0},
                      parseUnit(*Mine.front(), Contents, Watch, Level))
          : parseTogether(Mine, Contents, Watch, Level, {Branch, Excuse});
  if ((Level == Thrift::Eager || Mine.size() > 1) && !Result.Failure.empty())
    exitChild(0);
  mapPaths(Result, escapePath);
  send({Members[Position], encode(Result), Watch.encode()});
  exitChild(0);
}

/// The process that forks stays behind, to pass on what its children send.
size_t Dispatcher::branch(size_t Count) {
  if (const std::optional<size_t> Number = forkChildren(
          Count, Slots, Parsing.Seconds,
          [](std::string &Output) { receive(Output, send); },
          [](size_t, Expected<std::string> Output) {
            llvm::consumeError(Output.takeError());
          }))
    return *Number;
  exitChild(0);
}

void Dispatcher::accept(const Packet &P) {
  if (!Pending.count(P.Index))
    return;
  if (P.Result.empty()) {
    Done.Unshared[P.Index] = P.RestsOn;
    return;
  }
  EncodedResult Parsed{P.Result.str(), P.RestsOn.str()};
  settle(P.Index);
  if (Stored)
    Stored->store(Units[P.Index], Parsed);
  keep(P.Index, std::move(Parsed));
}

void Dispatcher::keep(size_t Index, EncodedResult Parsed) {
  Encoded[Index] = std::move(Parsed.Result);
  if (Parsing.KeepDependencies)
    for (const StringRef Record : recordsOf(Parsed.RestsOn))
      Done.RestsOn.insert(Dependency::decode(Record));
}

/// Applies the options that the parse did without.
static void select(UnitResult &Result, const Configuration &Config) {
  for (const auto &[Name, Matches] : Config.Entries.assignRoles(Result.Summary))
    Result.Configured["the entry point '" + Name + "'"] = Matches;
  for (Remark &Entry : Result.Suppressed)
    if (Config.Excluded.contains(Entry.Where.File))
      Entry.Text = suppressed::ByPath.Id;
  llvm::erase_if(Result.Candidates, [&](const Candidate &C) {
    const bool IsExcluded = Config.Excluded.contains(C.Draft.Where.File);
    if (IsExcluded && familyOf(C.Draft.Check) == HotLoopName)
      Result.Suppressed.push_back(
          {C.Draft.Where, suppressed::ByPath.Id.str(), {}});
    return IsExcluded;
  });
}

Batch Dispatcher::run() && {
  Done.Results.resize(Units.size());
  for (const auto &[Index, U] : llvm::enumerate(Units)) {
    if (!U.Obstacle.empty()) {
      Done.Results[Index].Failure = U.Obstacle;
    } else if (std::optional<EncodedResult> Known =
                   Stored ? Stored->load(U) : std::nullopt) {
      keep(Index, std::move(*Known));
      ++Done.FromCache;
    } else {
      Pending.insert(Index);
    }
  }

  Progress.emplace(Pending.size());
  if (Parsing.Share) {
    const bool AreSeveral = Pending.size() > 1;
    parse(/*Together=*/true, Thrift::Eager);
    if (Pending.size() > 1) {
      for (const size_t Index : Pending)
        Done.Unshared.erase(Index);
      parse(/*Together=*/true, Thrift::Plain);
    }
    for (const size_t Index : Pending)
      if (AreSeveral)
        Done.Unshared.try_emplace(
            Index,
            "the shared parse met an error, crashed or passed its time limit");
  }
  parse(/*Together=*/false, Thrift::Plain);
  Progress.reset();

  for (auto &&[U, Bytes, Result] : llvm::zip(Units, Encoded, Done.Results)) {
    if (Bytes.empty())
      continue;
    if (std::optional<UnitResult> Decoded = decode(std::exchange(Bytes, {})))
      Result = std::move(*Decoded);
    else
      Result.Failure = "its result cannot be read";
    mapPaths(Result, unescapePath);
    select(Result, *U.Config);
  }
  return std::move(Done);
}

Batch analyse(ArrayRef<PlannedUnit> Units, ParseOptions Parsing, Cache *Stored,
              const Substitutes &Contents) {
  return Dispatcher(Units, Parsing, Stored, Contents).run();
}

} // namespace clang::tidy::logtidy::cli
