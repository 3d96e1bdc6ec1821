//===--- Batch.cpp - Gets a result for each unit --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/Batch.h"
#include "parse/ProcessPool.h"
#include "parse/Progress.h"
#include "parse/SharedParse.h"
#include "support/JSON.h"

namespace clang::tidy::logtidy::cli {

namespace {

/// What the process of one unit sends. It travels as a line with the unit's
/// number and two sizes, and then the two texts.
struct Packet {
  size_t Index = 0;
  StringRef Result;
  StringRef Observed;
};

/// Has units parsed in child processes, and keeps their results.
class Dispatcher {
public:
  Dispatcher(ArrayRef<PlannedUnit> Units, ParseOptions Parsing, Cache *Stored,
             const Substitutes &Contents, std::vector<UnitResult> &Results,
             std::vector<size_t> Pending)
      : Units(Units), Parsing(Parsing), Stored(Stored), Contents(Contents),
        Results(Results), Pending(Pending.begin(), Pending.end()),
        Slots(Parsing.Jobs), Progress(Pending.size()) {}

  void run() {
    if (Parsing.Share)
      parse(/*Together=*/true);
    parse(/*Together=*/false);
  }

private:
  using Group = std::vector<size_t>;

  std::vector<Group> formGroups(bool Together) const;
  void parse(bool Together);
  [[noreturn]] void work(const Group &Members);
  size_t branch(size_t Count);
  void accept(const Packet &M);
  void settle(size_t Index) {
    Pending.erase(Index);
    Progress.advance(Units[Index].File);
  }

  ArrayRef<PlannedUnit> Units;
  ParseOptions Parsing;
  Cache *Stored;
  const Substitutes &Contents;
  std::vector<UnitResult> &Results;
  std::set<size_t> Pending;
  JobSlots Slots;
  ProgressBar Progress;
};

} // namespace

static void send(const Packet &M) {
  llvm::outs() << M.Index << ' ' << M.Result.size() << ' ' << M.Observed.size()
               << '\n'
               << M.Result << M.Observed;
  llvm::outs().flush();
}

/// Takes the messages that are complete from the front of \p Output.
static void receive(std::string &Output,
                    llvm::function_ref<void(const Packet &)> Handle) {
  while (true) {
    StringRef Rest = Output;
    Packet M;
    size_t ResultSize = 0;
    size_t ObservedSize = 0;
    if (Rest.consumeInteger(10, M.Index) || !Rest.consume_front(" ") ||
        Rest.consumeInteger(10, ResultSize) || !Rest.consume_front(" ") ||
        Rest.consumeInteger(10, ObservedSize) || !Rest.consume_front("\n") ||
        Rest.size() < ResultSize || Rest.size() - ResultSize < ObservedSize)
      return;
    M.Result = Rest.take_front(ResultSize);
    M.Observed = Rest.substr(ResultSize, ObservedSize);
    Handle(M);
    Output.erase(0, M.Observed.end() - Output.data());
  }
}

std::vector<Dispatcher::Group> Dispatcher::formGroups(bool Together) const {
  std::vector<Group> Groups;
  llvm::StringMap<size_t> ByKey;
  for (const size_t Index : Pending) {
    size_t Number = Groups.size();
    if (Together)
      Number =
          ByKey.try_emplace(sharingKey(Units[Index]), Number).first->second;
    if (Number == Groups.size())
      Groups.emplace_back();
    Groups[Number].push_back(Index);
  }
  llvm::sort(Groups, [](const Group &A, const Group &B) {
    return A.size() > B.size();
  });
  return Groups;
}

void Dispatcher::parse(bool Together) {
  const std::vector<Group> Groups = formGroups(Together);
  const auto Read = [&](std::string &Output) {
    receive(Output, [&](const Packet &M) { accept(M); });
  };
  // Only a parse of its own can show that a unit is at fault.
  const auto Finish = [&](size_t Number, Expected<std::string> Output) {
    const std::string Failure =
        Output ? "a flag in its command makes Clang print, not parse"
               : "its analysis " + llvm::toString(Output.takeError());
    const Group &Members = Groups[Number];
    if (Members.size() == 1 && Pending.count(Members.front())) {
      Results[Members.front()].Failure = Failure;
      settle(Members.front());
    }
  };
  if (const std::optional<size_t> Number =
          forkChildren(Groups.size(), Slots, Parsing.Seconds, Read, Finish))
    work(Groups[*Number]);
}

void Dispatcher::work(const Group &Members) {
  std::vector<const PlannedUnit *> Mine;
  for (const size_t Index : Members)
    Mine.push_back(&Units[Index]);
  Observations Observed;
  auto [Position, Result] =
      Mine.size() == 1
          ? std::pair(size_t{0}, parseUnit(*Mine.front(), Contents, Observed))
          : parseTogether(Mine, Contents, Observed,
                          [&](size_t Count) { return branch(Count); });
  mapPaths(Result, escapePath);
  send({Members[Position], encode(Result), Observed.serialise()});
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

void Dispatcher::accept(const Packet &M) {
  std::optional<UnitResult> Result = decode(M.Result);
  if (!Result || !Pending.count(M.Index))
    return;
  mapPaths(*Result, unescapePath);
  Results[M.Index] = std::move(*Result);
  settle(M.Index);
  if (Stored)
    Stored->store(Units[M.Index], M.Result, M.Observed);
}

Batch analyse(ArrayRef<PlannedUnit> Units, ParseOptions Parsing, Cache *Stored,
              const Substitutes &Contents) {
  Batch Done;
  Done.Results.resize(Units.size());
  std::vector<size_t> Pending;
  for (const auto &[Index, U] : llvm::enumerate(Units)) {
    if (!U.Obstacle.empty()) {
      Done.Results[Index].Failure = U.Obstacle;
    } else if (std::optional<UnitResult> Known =
                   Stored ? Stored->load(U) : std::nullopt) {
      Done.Results[Index] = std::move(*Known);
      ++Done.FromCache;
    } else {
      Pending.push_back(Index);
    }
  }
  Dispatcher(Units, Parsing, Stored, Contents, Done.Results, std::move(Pending))
      .run();
  return Done;
}

} // namespace clang::tidy::logtidy::cli
