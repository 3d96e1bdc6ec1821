//===--- LogProfile.cpp - What the logs of a run hold ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "report/LogProfile.h"
#include "policy/RepeatVerdict.h"
#include "report/Coverage.h"
#include "report/SiteList.h"
#include "support/JSON.h"
#include "support/Paths.h"
#include "support/Printable.h"
#include "llvm/Support/FormatVariadic.h"

namespace clang::tidy::logtidy::cli {

namespace json = llvm::json;
using llvm::formatv;

bool isOncePerProcess(const Observation &Seen) {
  return Seen.Processes > 1 && Seen.MostCopies == 1;
}

/// Only nothing is 0%, and only everything is 100%.
static std::string share(uint64_t Part, uint64_t Whole) {
  if (Part == 0 || Part == Whole)
    return Part == 0 ? "0%" : "100%";
  const double Percent =
      100.0 * static_cast<double>(Part) / static_cast<double>(Whole);
  return Percent < 0.1 ? "<0.1%"
                       : formatv("{0:F1}%", std::min(Percent, 99.9)).str();
}

static std::string bytes(uint64_t Count) {
  if (Count < 1000)
    return formatv("{0} B", Count);
  double Amount = static_cast<double>(Count) / 1000;
  StringRef Units = "kMGT";
  for (; Amount >= 999.95 && Units.size() > 1; Units = Units.drop_front())
    Amount /= 1000;
  return formatv("{0:F1} {1}B", Amount, Units.front());
}

namespace {

class ProfilePrinter {
public:
  ProfilePrinter(const Profile &Run, const ReportContext &Context,
                 unsigned Columns, raw_ostream &OS)
      : Total(Run.size()), Context(Context), Columns(Columns), OS(OS),
        CountWidth(
            std::max<size_t>(formatv("{0:N}", Total.Lines).str().size(), 5)) {}

  void heading() {
    OS << paint(Bold, columns("lines", "share", "bytes", "share") + "  site")
       << '\n';
  }

  void source(const Source &S, const ListedStatement &First,
              const Fate &Result) {
    OS << columns(formatv("{0:N}", S.Size.Lines),
                  share(S.Size.Lines, Total.Lines), bytes(S.Size.Bytes),
                  share(S.Size.Bytes, Total.Bytes))
       << "  "
       << paint(Bold, describePlace(First.Statement->Where, Context.Folder))
       << "  "
       << paint(Result.Outcome >= Confidence::High ? Magenta : Faint,
                nameOf(Result.Outcome) + " [" + Result.Rule + "]")
       << '\n';
    const std::string Margin(columns("", "", "", "").size() + 2, ' ');
    OS << paint(Cyan, bar(S.Size.Lines, Margin.size() - 2)) << "  "
       << clip(describeStatement(*First.Statement), Margin.size()) << '\n';
    OS << Margin << paint(Faint, describeCounts(S.Seen)) << '\n';
    if (isOncePerProcess(S.Seen))
      OS << Margin
         << paint(Faint,
                  formatv("no repeat: {0:N} processes print it once each",
                          S.Seen.Processes))
         << '\n';
    if (S.Sites.size() > 1)
      OS << Margin
         << paint(Faint, "fits " + count(S.Sites.size(), "site", "sites") +
                             " equally, such as " +
                             describePlace(S.Sites.back(), Context.Folder))
         << '\n';
  }

  void unmatched(ArrayRef<SimilarLines> Kinds) {
    OS << paint(Bold, columns("lines", "share") +
                          "  matched nothing (words with digits may differ)")
       << '\n';
    for (const SimilarLines &Kind : Kinds)
      OS << columns(formatv("{0:N}", Kind.Count),
                    share(Kind.Count, Total.Lines))
         << "  " << clip(printable(Kind.Example), columns("", "").size() + 2)
         << '\n';
  }

private:
  static constexpr StringRef Bold = "1", Faint = "2", Magenta = "1;35",
                             Cyan = "36";

  std::string paint(StringRef Style, const Twine &Text) const {
    return Context.Color ? ("\033[" + Style + "m" + Text + "\033[0m").str()
                         : Text.str();
  }

  std::string columns(const std::string &Lines,
                      const std::string &Share) const {
    return std::string(CountWidth - std::min(CountWidth, Lines.size()), ' ') +
           formatv("{0} {1,6}", Lines, Share).str();
  }
  std::string columns(const std::string &Lines, const std::string &Share,
                      const std::string &Bytes,
                      const std::string &ByteShare) const {
    return formatv("{0} {1,9} {2,6}", columns(Lines, Share), Bytes, ByteShare);
  }

  /// As much of \p Text as fits behind \p Margin columns. It loses its middle,
  /// since a line may begin with a long prefix.
  std::string clip(StringRef Text, size_t Margin) const {
    constexpr size_t LeastRoom = 40;
    constexpr StringRef Dots = "...";
    const size_t Room = std::max<size_t>(Columns, Margin + LeastRoom) - Margin;
    if (Columns == 0 || Text.size() <= Room)
      return Text.str();
    const size_t Half = (Room - Dots.size()) / 2;
    return (Text.take_front(startOfCharacter(Text, Half)) + Dots +
            Text.drop_front(startOfCharacter(Text, Text.size() - Half)))
        .str();
  }

  /// \p Width columns, filled in proportion to \p Lines.
  std::string bar(uint64_t Lines, size_t Width) const {
    const size_t Filled = ((Lines * Width) + (Total.Lines / 2)) / Total.Lines;
    return std::string(Width - Filled, ' ') + std::string(Filled, '#');
  }

  const Volume Total;
  const ReportContext &Context;
  const unsigned Columns;
  raw_ostream &OS;
  const size_t CountWidth;
};

} // namespace

void printProfile(const Profile &Run, const Inventory &All,
                  ArrayRef<ListedStatement> Wanted,
                  const ReportContext &Context, unsigned Columns,
                  raw_ostream &OS) {
  std::map<std::tuple<unsigned, unsigned, StringRef>, ListedStatement> ByPlace;
  for (const ListedStatement &Log : Wanted)
    ByPlace.try_emplace(Log.Site->Where.tie(), Log);

  ProfilePrinter Printer(Run, Context, Columns, OS);
  bool IsFirst = true;
  for (const Source &S : Run.Sources) {
    const auto Site = llvm::find_if(S.Sites, [&](const Location &Where) {
      return ByPlace.count(Where.tie());
    });
    if (Site == S.Sites.end())
      continue;
    if (std::exchange(IsFirst, false))
      Printer.heading();
    const ListedStatement &Log = ByPlace.at(Site->tie());
    Printer.source(S, Log, All.fateOf(Log));
  }
  if (Run.Unmatched.empty())
    return;
  OS << (IsFirst ? "" : "\n");
  Printer.unmatched(Run.Unmatched);
}

static void printOncePerProcess(const Profile &Run, StringRef Folder,
                                raw_ostream &OS) {
  constexpr size_t MaxNamed = 3;
  SmallVector<const Source *> Found;
  for (const Source &S : Run.Sources)
    if (isOncePerProcess(S.Seen))
      Found.push_back(&S);
  if (Found.empty())
    return;
  for (const Source *S : ArrayRef(Found).take_front(MaxNamed))
    OS << formatv(
        "logtidy: note: {0} is printed once by each of {1:N} processes\n",
        describePlace(S->Sites.front(), Folder), S->Seen.Processes);
  if (Found.size() > MaxNamed)
    OS << "logtidy: note: so "
       << (Found.size() == MaxNamed + 1 ? "is " : "are ")
       << count(Found.size() - MaxNamed, "more site", "more sites")
       << ", which 'logtidy sites --log' lists\n";
  OS << "logtidy: note: " << FirstRankAdvice << '\n';
}

void printLogSummary(const Profile &Run, StringRef Folder, raw_ostream &OS) {
  printOncePerProcess(Run, Folder, OS);
  for (const Profile::Log &Log : Run.Logs) {
    const std::string Name = printable(displayPath(Log.Name, Folder));
    if (Log.WasCutShort)
      OS << "logtidy: warning: the compressed log '" << Name
         << "' breaks off, and was read up to there\n";
    if (Log.Size.Lines != 0 && Log.MatchedLines == 0)
      OS << "logtidy: warning: no line of '" << Name
         << "' matches a log statement; is it the output of this project?\n";
  }
  if (Run.LostMessages != 0)
    OS << formatv(
        "logtidy: warning: the logger suppressed {0:N} of its messages, so "
        "counts are lower bounds\n",
        Run.LostMessages);
  if (Run.IsApproximate)
    OS << "logtidy: note: there are too many distinct lines to remember, so "
          "the numbers of distinct forms are estimates\n";
  const uint64_t Lines = Run.size().Lines;
  OS << formatv("logtidy: {0:N} of {1:N} log {2} matched ({3})\n",
                Run.matchedLines(), Lines, Lines == 1 ? "line" : "lines",
                share(Run.matchedLines(), Lines));
}

json::Array describeLogs(const Profile &Run, StringRef Folder) {
  json::Array Logs;
  for (const Profile::Log &Log : Run.Logs)
    Logs.push_back(
        json::Object{{"file", jsonText(displayPath(Log.Name, Folder))},
                     {"lines", Log.Size.Lines},
                     {"bytes", Log.Size.Bytes},
                     {"matchedLines", Log.MatchedLines}});
  return Logs;
}

json::Array describeSources(const Profile &Run, StringRef Folder) {
  const auto Describe = [&](const Location &Where) -> json::Value {
    return json::Object{{"file", jsonText(displayPath(Where.File, Folder))},
                        {"line", Where.Line},
                        {"column", Where.Column}};
  };
  json::Array Sources;
  for (const Source &S : Run.Sources)
    Sources.push_back(
        json::Object{{"sites", json::Array(llvm::map_range(S.Sites, Describe))},
                     {"lines", S.Size.Lines},
                     {"bytes", S.Size.Bytes},
                     {"occurrences", S.Seen.Occurrences},
                     {"distinct", S.Seen.Distinct},
                     {"mostCopies", S.Seen.MostCopies},
                     {"processes", S.Seen.Processes},
                     {"first", Describe(S.Seen.FirstAt)}});
  return Sources;
}

json::Array describeUnmatched(const Profile &Run) {
  json::Array Kinds;
  for (const SimilarLines &Kind : Run.Unmatched)
    Kinds.push_back(json::Object{{"lines", Kind.Count},
                                 {"example", jsonText(Kind.Example)}});
  return Kinds;
}

} // namespace clang::tidy::logtidy::cli
