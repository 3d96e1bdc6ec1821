//===--- Catalogue.cpp - The messages that a program can print ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "logs/Catalogue.h"
#include "loggers/Conventions.h"
#include "logs/Prefix.h"
#include "llvm/Support/Path.h"
#include <set>

namespace clang::tidy::logtidy {

void Catalogue::addMarkers() {
  struct Spelling {
    Marker Is;
    StringRef BeforeCount;
    StringRef AfterCount;
  };
  static constexpr Spelling Spellings[] = {
      // FFmpeg, syslogd, logcat and spdlog.
      {Marker::RepeatsPrevious, "Last message repeated ", " times"},
      {Marker::RepeatsPrevious, "last message repeated ", " times"},
      {Marker::RepeatsPrevious, "last message repeated ", " time"},
      {Marker::RepeatsPrevious, "identical ", " lines"},
      {Marker::RepeatsPrevious, "identical ", " line"},
      {Marker::RepeatsPrevious, "Skipped ", " duplicate messages.."},
      // rsyslog, Ray and journald.
      {Marker::RepeatsQuoted, "message repeated ", " times: ["},
      {Marker::SumsUpSimilar, "[repeated ", "x across cluster]"},
      {Marker::LosesLines, "Suppressed ", " messages from"}};
  for (const auto &[Is, BeforeCount, AfterCount] : Spellings) {
    intern({{BeforeCount.str(), AfterCount.str()},
            {Gap::None, Gap::Decimal, Gap::None},
            std::nullopt});
    Markers.push_back(Is);
  }
}

PatternId Catalogue::intern(Pattern New) {
  const auto [Entry, IsNew] = Ids.try_emplace(New, Patterns.size());
  if (IsNew) {
    PrintsJSON |= llvm::any_of(
        New.Literals, [](StringRef Text) { return Text.contains("\":"); });
    Patterns.push_back(std::move(New));
  }
  return Entry->second;
}

Catalogue::Catalogue(ArrayRef<const UnitSummary *> Units) {
  addMarkers();
  using Place = std::tuple<StringRef, unsigned, unsigned>;
  std::map<Place, unsigned> Sites;
  std::set<std::pair<unsigned, std::vector<PatternId>>> Known;
  const auto Add = [&](const SiteSummary &Site, StringRef Function) {
    const Location &Where = Site.Where;
    Message New{
        Where,
        Site.Statements.back().LastLine,
        llvm::sys::path::filename(Where.File),
        Function.substr(Function.rfind(':') + 1),
        Site.Severity,
        {},
        Sites.try_emplace({Where.File, Where.Line, Where.Column}, Sites.size())
            .first->second};
    for (Pattern &Line : Pattern::ofLines(Site.Statements))
      New.Lines.push_back(intern(std::move(Line)));
    if (Known.emplace(New.Site, New.Lines).second)
      Messages.push_back(std::move(New));
  };
  for (const UnitSummary *Unit : Units)
    for (const FunctionSummary &Function : Unit->Functions)
      for (const SiteSummary &Site : Function.Sites)
        if (Site.Exempt == Exemption::None && !Site.Statements.empty())
          Add(Site, Function.Name);
  Ids.clear();
}

bool Catalogue::isOneSite(const MessageSet &Set) const {
  return llvm::all_of(Set, [&](MessageId Id) {
    return Messages[Id].Site == Messages[Set.front()].Site;
  });
}

/// A function's name tells nothing if it is a word of the message anyway.
bool Catalogue::spellsOut(const Message &M, StringRef Name) const {
  return llvm::any_of(M.Lines, [&](PatternId Id) {
    return llvm::any_of(Patterns[Id].Literals,
                        [&](StringRef Text) { return mentions(Text, Name); });
  });
}

unsigned Catalogue::narrow(MessageSet &Set, StringRef Line,
                           StringRef Text) const {
  constexpr size_t Reach = 512;
  const size_t Start = Text.begin() - Line.begin();
  const StringRef Prefix = Line.take_front(Start).take_back(Reach);
  Line = Line.substr(Start - Prefix.size(), 4 * Reach);

  const auto KeepIf = [&](auto Holds) {
    const auto Fails = [&](MessageId Id) { return !Holds(Messages[Id]); };
    if (llvm::all_of(Set, Fails))
      return false;
    llvm::erase_if(Set, Fails);
    return true;
  };
  unsigned Logged = 0;
  forEachPlace(Line, [&](StringRef File, unsigned Number) {
    if (Logged == 0 && KeepIf([&](const Message &M) { return M.File == File; }))
      Logged = Number;
  });
  if (Logged == 0 && !isOneSite(Set))
    KeepIf([&](const Message &M) { return mentions(Line, M.File); });
  if (!isOneSite(Set))
    KeepIf([&](const Message &M) {
      return mentions(Line, M.Function) && !spellsOut(M, M.Function);
    });
  if (const std::optional<Level> Named = isOneSite(Set) || Logged != 0
                                             ? std::nullopt
                                             : levelInName(Words(Prefix)))
    KeepIf([&](const Message &M) { return M.Severity == Named; });
  return Logged;
}

} // namespace clang::tidy::logtidy
