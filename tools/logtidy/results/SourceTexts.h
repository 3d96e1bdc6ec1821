//===--- SourceTexts.h - Source files, by line and offset -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_RESULTS_SOURCETEXTS_H
#define LOGTIDY_CLI_RESULTS_SOURCETEXTS_H

#include "summary/Summary.h"
#include "clang/Basic/LLVM.h"
#include "llvm/ADT/StringMap.h"
#include <map>
#include <string>
#include <vector>

namespace clang::tidy::logtidy::cli {

/// Reads each file once, and keeps it as it was then. An unreadable file counts
/// as empty, and a place beyond its end as its end.
class SourceTexts {
public:
  /// Makes \p Text stand for what is on disk.
  void set(StringRef File, StringRef Text);

  /// Makes \p Text stand for one line of a file, such as a log, which is then
  /// never read.
  void setLine(const Location &Where, StringRef Text);

  /// The text, which a null character follows.
  StringRef text(StringRef File);

  /// A line without its end, counted from 1.
  StringRef line(StringRef File, unsigned Number);

  Location locate(StringRef File, unsigned Offset);
  unsigned offset(const Location &Where);

  /// The column of \p Where in characters. Clang's columns count bytes.
  unsigned characterColumn(const Location &Where);

private:
  struct Source {
    std::string Text;
    std::vector<unsigned> LineStarts;
    std::map<unsigned, std::string> Excerpts = {};
  };

  const Source &get(StringRef File);

  llvm::StringMap<Source> Sources;
};

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_RESULTS_SOURCETEXTS_H
