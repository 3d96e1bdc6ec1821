//===--- Sketch.h - Summaries from format strings ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_TEST_LIB_LOGS_SKETCH_H
#define LOGTIDY_TEST_LIB_LOGS_SKETCH_H

#include "logs/Profiler.h"
#include "llvm/ADT/StringExtras.h"

namespace clang::tidy::logtidy {

/// A program of one file, `/src/app.c`, that has nothing but logs.
class Sketch {
public:
  /// Its logs are on the lines 10, 20 and so on.
  explicit Sketch(ArrayRef<StringRef> Formats = {}) {
    for (const auto [Index, Format] : llvm::enumerate(Formats))
      add(Format, 10 * (Index + 1));
  }

  /// Adds a log in a function of its own. In \p Format, `%` and a letter are a
  /// value, and `@` is a stamp that the log's macro adds.
  SiteSummary &add(StringRef Format, unsigned Line, StringRef Function = "run",
                   StringRef File = "/src/app.c") {
    FunctionSummary &Owner = Unit.Functions.emplace_back();
    Owner.Name = Function;
    SiteSummary &Site = Owner.Sites.emplace_back();
    Site.Where = {File.str(), Line, 3};
    StatementSummary &Statement = Site.Statements.emplace_back();
    Statement.Where = Site.Where;
    Statement.LastLine = Line;
    while (!Format.empty()) {
      TextPiece Piece{TextPiece::Literal,
                      Format.take_front(Format.find_first_of("%@")).str()};
      if (Piece.Text.empty())
        Piece = {TextPiece::Other,
                 Format.take_front(Format[0] == '%' ? 2 : 1).str(),
                 /*IsDecoration=*/Format[0] == '@'};
      Format = Format.drop_front(Piece.Text.size());
      Statement.Template.push_back(std::move(Piece));
    }
    return Site;
  }

  /// What \p Log, whose lines end in line feeds, shows of it.
  Profile profile(StringRef Log) const {
    Profiler Counter(&Unit, /*MinRepeats=*/5);
    Counter.beginLog("run.log");
    uint64_t Number = 0;
    for (StringRef Line : llvm::split(Log, '\n')) {
      const bool IsRedrawn = Line.consume_back("\r");
      Counter.addLine({Line, ++Number, IsRedrawn});
    }
    return std::move(Counter).finish();
  }

  /// The same in brief: "10:5 20|30:2" if the log on line 10 printed five
  /// messages, and two more fit those on the lines 20 and 30.
  std::string counts(StringRef Log) const {
    std::vector<std::string> Parts;
    for (const Source &S : profile(Log).Sources) {
      std::string Lines;
      for (const Location &Site : S.Sites)
        Lines += (Lines.empty() ? "" : "|") + std::to_string(Site.Line);
      Parts.push_back(Lines + ":" + std::to_string(S.Seen.Occurrences));
    }
    llvm::sort(Parts);
    return llvm::join(Parts, " ");
  }

  UnitSummary Unit;
};

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_TEST_LIB_LOGS_SKETCH_H
