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

/// 2^18 buckets are 16 MiB, for two million keys. A distinct line takes two.
static constexpr unsigned FormBucketBits = 18;
static constexpr size_t MaxPrefixBytes = 512;
static constexpr size_t MaxWaiting = 64;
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

Profiler::Profiler(ArrayRef<const UnitSummary *> Units, uint64_t MinRepeats)
    : All(Units), Finder(All.patterns()), MinRepeats(MinRepeats),
      Openers(All.patterns().size()), TallyOfMessage(All.messages().size()),
      Forms(FormBucketBits) {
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
  const StringRef Text = trimEnd(withoutEscapes(Line.Text, Plain));
  if (Text.empty())
    return;
  Current = Line;
  Unclaimed = {1, Line.Text.size() + 1};
  Profile::Log &Log = Result.Logs.back();
  Log.Size += Unclaimed;
  Log.MatchedLines += addRecord(Text, /*Depth=*/0);
}

bool Profiler::addRecord(StringRef Text, unsigned Depth) {
  const auto IsPrintedAsItIs = [&] {
    const ArrayRef<Match> Found = Finder.match(Text);
    return !Found.empty() && Found.front().Text.contains("\":");
  };
  const std::optional<Record> Inner =
      Depth < MaxRecordDepth ? readRecord(Text) : std::nullopt;
  if (!Inner || (All.printsJSON() && IsPrintedAsItIs())) {
    Current.Text = Text;
    if (addText(Text, Sighting()))
      return true;
    Unmatched.add(Text);
    return false;
  }
  std::string Storage;
  bool Matched = false;
  for (StringRef Rest = withoutEscapes(Inner->Message, Storage);
       !Rest.empty();) {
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
  // On a terminal, FFmpeg draws a running count over the one before it.
  const uint64_t Counted =
      std::exchange(Last.Provisional, Current.IsRedrawn ? Copies : 0);
  if (Copies > Counted)
    countCopies(Last, Copies - Counted);
  Tallies[*Last.Tally].Size += takeUnclaimed();
  return true;
}

bool Profiler::addMatch(const Match &Found, StringRef Text, Sighting New) {
  New.Form = llvm::xxh3_64bits(Found.Text);
  if (!Waiting.empty() && continueMessage(Found.Patterns, New))
    return true;
  for (const PatternId Id : Found.Patterns)
    llvm::append_range(New.Messages, Openers[Id]);
  if (New.Messages.empty())
    return false;
  llvm::sort(New.Messages);
  // One site's line number is needed only once, to learn how far it has moved.
  if (New.Messages.size() > 1 || !TallyOfMessage[New.Messages.front()])
    New.LoggedLine = All.narrow(New.Messages, Text, Found.Text);
  New.Size = takeUnclaimed();

  if (llvm::all_of(New.Messages,
                   [&](MessageId Id) { return LinesOf[Id].size() == 1; })) {
    count(New, Current);
    return true;
  }
  if (Waiting.size() == MaxWaiting) {
    finishMessage(std::move(Waiting.front()));
    Waiting.pop_front();
  }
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
  count(Message, {Message.FirstText, Message.FirstNumber});
}

void Profiler::finishMessages() {
  for (; !Waiting.empty(); Waiting.pop_front())
    finishMessage(std::move(Waiting.front()));
}

size_t Profiler::tallyOf(const Sighting &S) {
  const bool IsByLine = TallyOfSet.size() < MaxTalliesByLine;
  std::optional<size_t> &Index =
      S.Messages.size() == 1
          ? TallyOfMessage[S.Messages.front()]
          : TallyOfSet[{S.Messages, IsByLine ? S.LoggedLine : 0}];
  if (!Index) {
    Index = Tallies.size();
    Tally &New = Tallies.emplace_back();
    New.Messages = S.Messages;
    New.LoggedLine = IsByLine ? S.LoggedLine : 0;
  }
  return *Index;
}

void Profiler::count(const Sighting &S, const LogLine &First) {
  const size_t Index = tallyOf(S);
  Tally &T = Tallies[Index];
  if (const Tally::Position At(Result.Logs.size(), First.Number);
      T.Seen.Occurrences == 0 || At < T.First) {
    T.First = At;
    T.Seen.FirstAt = {
        Result.Logs.back().Name,
        static_cast<unsigned>(std::min<uint64_t>(First.Number, UINT_MAX)), 1};
    T.Seen.FirstLine = excerptOf(First.Text);
  }
  T.Size += S.Size;
  T.Seen.Occurrences += S.Similar;
  if (S.Copies == 0)
    return;
  LastProcess = S.Process;
  countCopies(latestOf(S.Process) = {S.Process, Index, S.Form}, S.Copies);
}

void Profiler::countCopies(const Latest &Of, uint64_t Copies) {
  const uint64_t Form = mix(*Of.Tally, Of.Form);
  const uint64_t FormInProcess = mix(Form, mix(Result.Logs.size(), Of.Process));
  Observation &Seen = Tallies[*Of.Tally].Seen;
  Seen.Occurrences += Copies;
  Forms.prefetch(Form);
  const uint64_t Before = Forms.add(FormInProcess, Copies);
  Seen.MostCopies = std::max(Seen.MostCopies, Before + Copies);
  if (Before != 0)
    return;
  const uint64_t OtherProcesses = Forms.add(Form, 1);
  Seen.Distinct += OtherProcesses == 0;
  Seen.Processes = std::max(Seen.Processes, OtherProcesses + 1);
}

Profile Profiler::finish() && {
  finishMessages();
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
