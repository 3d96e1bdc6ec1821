//===--- Profiler.cpp - Counts the messages of logs by site ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "logs/Profiler.h"
#include "logs/Envelope.h"
#include "logs/Prefix.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace clang::tidy::logtidy {

static constexpr size_t MaxPrefixBytes = 512;
/// How many messages may wait for their next line, and for how long.
static constexpr size_t MaxWaiting = 256;
static constexpr uint64_t MaxWaitedLines = 4096;
static constexpr size_t MaxRecentProcesses = 1024;
static constexpr size_t MaxTalliesByLine = 1U << 16U;
static constexpr size_t MaxUnmatchedKinds = 10;
/// A container's record may hold a record of the program's.
static constexpr unsigned MaxRecordDepth = 3;

/// Unlike `llvm::hash_combine`, it is the same in every run. Its steps are
/// those of SplitMix64.
static uint64_t mix(uint64_t First, uint64_t Second) {
  uint64_t Hash = (First * 0x9E3779B97F4A7C15) + Second;
  Hash = (Hash ^ (Hash >> 30U)) * 0xBF58476D1CE4E5B9;
  Hash = (Hash ^ (Hash >> 27U)) * 0x94D049BB133111EB;
  return Hash ^ (Hash >> 31U);
}

static StringRef trimEnd(StringRef Text) {
  while (!Text.empty() && llvm::isSpace(Text.back()))
    Text = Text.drop_back();
  return Text;
}

Profiler::Profiler(ArrayRef<const UnitSummary *> Units, uint64_t MinRepeats,
                   unsigned TableBits)
    : All(Units), Finder(All.patterns(), TableBits), MinRepeats(MinRepeats),
      Openers(All.patterns().size()), TallyOfPattern(All.patterns().size()),
      Forms(TableBits) {
  for (const auto [Id, Message] : llvm::enumerate(All.messages())) {
    LinesOf.push_back(ArrayRef(Message.Lines).drop_until([&](PatternId Line) {
      return Finder.canMatch(Line);
    }));
    if (!LinesOf.back().empty())
      Openers[LinesOf.back().front()].push_back(Id);
  }
  // These share their line with a message.
  for (PatternId Id = 0; Id < All.patterns().size(); ++Id)
    if (All.markerOf(Id) == Marker::RepeatsQuoted ||
        All.markerOf(Id) == Marker::SumsUpSimilar)
      Finder.prefer(Id);
}

llvm::Error Profiler::read(LogReader &Reader, StringRef Name) {
  beginLog(Name);
  llvm::Error Error =
      Reader.forEachLine([&](const LogLine &Line) { addLine(Line); });
  Result.Logs.back().WasCutShort = Reader.wasCutShort();
  return Error;
}

void Profiler::beginLog(StringRef Name) {
  finishMessages();
  Recent.assign(MaxRecentProcesses, {});
  Result.Logs.emplace_back().Name = Name;
}

void Profiler::addLine(const LogLine &Line) {
  const StringRef Text = trimEnd(plainText(Line.Text, Plain));
  if (Text.empty())
    return;
  while (!Waiting.empty() &&
         Waiting.front().FirstNumber + MaxWaitedLines < Line.Number)
    finishOldestMessage();
  Current = Line;
  Unclaimed = {1, Line.Text.size() + 1};
  Profile::Log &Log = Result.Logs.back();
  Log.Size += Unclaimed;
  Log.MatchedLines += addRecord(Text, /*Depth=*/0);
}

/// Whether the JSON that ends \p Text is no envelope, but part of a message, as
/// in `sending {"msg":"ping"}`.
bool Profiler::printsRecord(StringRef Text) {
  const size_t Brace = findRecord(Text);
  if (Brace == 0 && !All.printsJSON())
    return false;
  return llvm::any_of(Finder.match(Text), [&](const Match &Found) {
    const Pattern &P = All.patterns()[Found.Patterns.front()];
    return Found.Text.begin() <= Text.begin() + Brace &&
           P.Gaps.front() != Gap::Any;
  });
}

bool Profiler::addRecord(StringRef Text, unsigned Depth) {
  const std::optional<Record> Inner =
      Depth < MaxRecordDepth ? readRecord(Text) : std::nullopt;
  if (!Inner || printsRecord(Text)) {
    Current.Text = Text;
    if (addText(Text, Sighting()))
      return true;
    Unmatched.add(Text);
    return false;
  }
  std::string Storage;
  bool Matched = false;
  for (StringRef Rest = plainText(Inner->Message, Storage); !Rest.empty();) {
    const StringRef Line =
        Rest.take_until([](char C) { return C == '\n' || C == '\r'; });
    Rest = Rest.substr(Line.size() + 1);
    if (!trimEnd(Line).empty())
      Matched |= addRecord(Inner->Prefix + trimEnd(Line).str(), Depth + 1);
  }
  return Matched;
}

bool Profiler::addText(StringRef Text, const Sighting &Multiple) {
  const ArrayRef<Match> Found = Finder.match(Text);
  Sighting New = Multiple;
  const size_t Start =
      Found.empty() ? 0 : Found.front().Text.begin() - Text.begin();
  New.Process =
      processNamedIn(Text.take_front(std::min(Start, MaxPrefixBytes)));
  for (const Match &Next : Found)
    if (const Marker Kind = All.markerOf(Next.Patterns.front());
        Kind != Marker::None && !Multiple.IsFromMarker)
      return addMarker(Kind, Text, Next.Text, New.Process);

  bool Matched = false;
  for (const Match &Next : Found)
    Matched |= addMatch(Next, Text, New);
  if (!Matched && !Waiting.empty()) {
    const size_t Prefix = lengthOfPrefix(Text);
    New.Process = processNamedIn(Text.take_front(Prefix));
    New.Form = llvm::xxh3_64bits(Text.drop_front(Prefix));
    Matched = continueMessage({}, New);
  }
  FollowsUnmatched = !Matched;
  return Matched;
}

bool Profiler::addMarker(Marker Kind, StringRef Text, StringRef Spelling,
                         uint64_t Process) {
  uint32_t Count = 0;
  if (Spelling.drop_until(llvm::isDigit).consumeInteger(10, Count) ||
      Count == 0)
    return false;
  const StringRef Before = Text.take_front(Spelling.begin() - Text.begin());
  Sighting Multiple;
  Multiple.IsFromMarker = true;
  switch (Kind) {
  case Marker::RepeatsPrevious:
    return repeatLatest(Process, Count);
  case Marker::RepeatsQuoted: {
    StringRef Quoted = Text.drop_front(Before.size()).split('[').second.ltrim();
    Quoted.consume_back("]");
    Multiple.Copies = Count;
    return addText((Before + trimEnd(Quoted)).str(), Multiple);
  }
  case Marker::SumsUpSimilar:
    Multiple.Similar = Count - 1;
    return addText(trimEnd(Before), Multiple);
  case Marker::LosesLines:
    Result.LostMessages += Count;
    return false;
  case Marker::None:
    break;
  }
  llvm_unreachable("the line has no marker");
}

bool Profiler::repeatLatest(uint64_t Process, uint64_t Copies) {
  if (FollowsUnmatched)
    return false;
  finishMessages();
  // syslogd's marker names no process.
  Latest &Last = latestOf(Process != 0 && latestOf(Process).Process == Process
                              ? Process
                              : LastProcess);
  if (!Last.Tally)
    return false;
  Sighting Again;
  Again.Form = Last.Form;
  Again.Process = Last.Process;
  Again.Size = takeUnclaimed();
  // On a terminal, FFmpeg draws a running count over the one before it.
  Again.Copies = Copies - std::min(Copies, Last.Provisional);
  count(Again, *Last.Tally);
  Last.Provisional = Current.IsRedrawn ? Copies : 0;
  return true;
}

/// A hash of the patterns of \p Found, and of the places in the source that its
/// prefix names; 0 if there is none.
static uint64_t keyOfPlace(const Match &Found, StringRef Line) {
  uint64_t Key = 0;
  forEachPlace(Line.take_front(Found.Text.begin() - Line.begin())
                   .take_back(MaxPrefixBytes),
               [&](StringRef File, unsigned Number) {
                 Key = mix(Key + Number, llvm::xxh3_64bits(File));
               });
  if (Key == 0)
    return 0;
  for (const PatternId Id : Found.Patterns)
    Key = mix(Key, Id);
  // The shift keeps clear of DenseMap's reserved keys.
  return Key >> 1U;
}

bool Profiler::addMatch(const Match &Found, StringRef Text, Sighting New) {
  New.Form = llvm::xxh3_64bits(Found.Text);
  if (!Waiting.empty() && continueMessage(Found.Patterns, New))
    return true;
  New.Size = Unclaimed;
  const auto CountAs = [&](unsigned Index) {
    Unclaimed = {};
    count(New, Index);
    return true;
  };
  const bool IsOnePattern = Found.Patterns.size() == 1;
  std::optional<unsigned> &Usual = TallyOfPattern[Found.Patterns.front()];
  if (IsOnePattern && Usual)
    return CountAs(*Usual);
  const uint64_t Place = keyOfPlace(Found, Text);
  if (const auto Known = TallyOfPlace.find(Place); Known != TallyOfPlace.end())
    return CountAs(Known->second);

  for (const PatternId Id : Found.Patterns)
    llvm::append_range(New.Messages, Openers[Id]);
  if (New.Messages.empty())
    return false;
  if (!IsOnePattern)
    llvm::sort(New.Messages);
  const bool IsCertain = IsOnePattern && All.isOneSite(New.Messages);
  New.LoggedLine = All.narrow(New.Messages, Text, Found.Text);
  if (llvm::all_of(New.Messages,
                   [&](MessageId Id) { return LinesOf[Id].size() == 1; })) {
    const unsigned Index = tallyOf(New, Current);
    if (IsCertain)
      Usual = Index;
    else if (New.LoggedLine != 0 && Place != 0 &&
             TallyOfPlace.size() < MaxTalliesByLine)
      TallyOfPlace[Place] = Index;
    return CountAs(Index);
  }
  Unclaimed = {};
  if (Waiting.size() == MaxWaiting)
    finishOldestMessage();
  Waiting.push_back({std::move(New), /*Passed=*/1, Current.Number,
                     excerptOf(Current.Text).str()});
  return true;
}

/// With no \p Patterns, the line may be one that says too little to be matched.
bool Profiler::continueMessage(ArrayRef<PatternId> Patterns,
                               const Sighting &Next) {
  for (auto Message = Waiting.end(); Message != Waiting.begin();) {
    --Message;
    // glog puts its prefix on the first line only.
    if (Next.Process != 0 && Next.Process != Message->Process)
      continue;
    const auto GoesOnOtherwise = [&](MessageId Id) {
      const ArrayRef<PatternId> Rest = LinesOf[Id].drop_front(Message->Passed);
      return Rest.empty() ||
             (Patterns.empty() ? Finder.canMatch(Rest.front())
                               : !llvm::is_contained(Patterns, Rest.front()));
    };
    if (llvm::all_of(Message->Messages, GoesOnOtherwise))
      continue;
    llvm::erase_if(Message->Messages, GoesOnOtherwise);
    ++Message->Passed;
    Message->Form = mix(Message->Form, Next.Form);
    Message->Size += takeUnclaimed();
    if (llvm::all_of(Message->Messages, [&](MessageId Id) {
          return LinesOf[Id].size() == Message->Passed;
        })) {
      finishMessage(std::move(*Message));
      Waiting.erase(Message);
    }
    return true;
  }
  return false;
}

void Profiler::finishMessage(Unfinished Message) {
  const auto LacksLines = [&](MessageId Id) {
    return LinesOf[Id].size() > Message.Passed;
  };
  const auto LacksValues = [&](MessageId Id) {
    return llvm::any_of(
        LinesOf[Id].drop_front(Message.Passed),
        [&](PatternId Line) { return All.patterns()[Line].hasValues(); });
  };
  if (!llvm::all_of(Message.Messages, LacksLines))
    llvm::erase_if(Message.Messages, LacksLines);
  else if (llvm::any_of(Message.Messages, LacksValues))
    Message.Similar += std::exchange(Message.Copies, 0);
  count(Message, tallyOf(Message, {Message.FirstText, Message.FirstNumber}));
}

void Profiler::finishOldestMessage() {
  finishMessage(std::move(Waiting.front()));
  Waiting.pop_front();
}

void Profiler::finishMessages() {
  while (!Waiting.empty())
    finishOldestMessage();
}

unsigned Profiler::tallyOf(const Sighting &S, const LogLine &First) {
  const unsigned LoggedLine =
      TallyOfSet.size() < MaxTalliesByLine ? S.LoggedLine : 0;
  // One site has one tally. Its line number only shows how far it has moved.
  const auto [Entry, IsNew] = TallyOfSet.try_emplace(
      {S.Messages, All.isOneSite(S.Messages) ? 0 : LoggedLine}, Tallies.size());
  Tally &T = IsNew ? Tallies.emplace_back() : Tallies[Entry->second];
  if (const Tally::Position At(Result.Logs.size(), First.Number);
      IsNew || At < T.First) {
    T.Messages = S.Messages;
    T.LoggedLine = LoggedLine;
    T.First = At;
    T.Seen.FirstAt = {
        Result.Logs.back().Name,
        static_cast<unsigned>(std::min<uint64_t>(First.Number, UINT_MAX)), 1};
    T.Seen.FirstLine = excerptOf(First.Text);
  }
  return Entry->second;
}

void Profiler::count(const Sighting &S, unsigned Index) {
  LastProcess = S.Process;
  latestOf(S.Process) = {S.Process, Index, S.Form};
  const uint64_t Form = mix(Index, S.Form);
  const uint64_t FormInProcess = mix(Form, mix(Result.Logs.size(), S.Process));
  Forms.prefetch(Form);
  Forms.prefetch(FormInProcess);
  __builtin_prefetch(&Tallies[Index].Size);
  __builtin_prefetch(&Tallies[Index].Seen.Processes);
  if (const std::optional<Increment> Due =
          std::exchange(Delayed, Increment{Index, Form, FormInProcess, S.Copies,
                                           S.Similar, S.Size}))
    apply(*Due);
}

void Profiler::apply(const Increment &Next) {
  Tallies[Next.Tally].Size += Next.Size;
  Observation &Seen = Tallies[Next.Tally].Seen;
  Seen.Occurrences += Next.Copies + Next.Similar;
  if (Next.Copies == 0)
    return;
  const uint64_t Before = Forms.add(Next.FormInProcess, Next.Copies);
  Seen.MostCopies = std::max(Seen.MostCopies, Before + Next.Copies);
  if (Before != 0)
    return;
  const uint64_t OtherProcesses = Forms.add(Next.Form, 1);
  Seen.Distinct += OtherProcesses == 0;
  Seen.Processes = std::max(Seen.Processes, OtherProcesses + 1);
}

Profile Profiler::finish() && {
  finishMessages();
  if (Delayed)
    apply(*Delayed);
  for (Tally &T : Tallies) {
    T.Seen.IsRepeat = T.Seen.MostCopies >= MinRepeats;
    T.Seen.Distinct = std::max<uint64_t>(T.Seen.Distinct, 1);
  }
  Result.Sources = attribute(std::move(Tallies), All);
  Result.Unmatched = Unmatched.top(MaxUnmatchedKinds);
  Result.IsApproximate = Forms.hasForgotten();
  return std::move(Result);
}

} // namespace clang::tidy::logtidy
