//===--- Message.h - Log statements that belong together --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_FACTS_MESSAGE_H
#define LOGTIDY_FACTS_MESSAGE_H

#include "facts/guards/Guards.h"

namespace clang::tidy::logtidy {

/// Statements that build one line of output, in one function or in one
/// instantiation of it. A guard must cover all of them or none.
struct Line {
  const Body *Within;
  ArrayRef<LogSite> Sites;
  /// A statement elsewhere may go on with the line.
  bool IsOpen = false;
};

/// One line, or adjacent lines that make one notice. It is one finding.
struct Message {
  const Body *Within = nullptr;
  ArrayRef<LogSite> Sites;
  SmallVector<Line, 1> Lines;
  Guard Limit;
  SiteSummary Summary;
};

/// The same message in every instantiation of its template.
using MessageInstances = SmallVector<const Message *, 1>;

/// Whether \p Second is the statement after \p First.
bool areAdjacent(const Body &B, const LogSite &First, const LogSite &Second);

/// Groups the sites of \p B into messages, without their guards and summaries.
/// A line for which \p StandsAlone holds is a message of its own.
std::vector<Message>
groupSites(const Body &B, ArrayRef<LogSite> Sites,
           llvm::function_ref<bool(const Line &)> StandsAlone);

} // namespace clang::tidy::logtidy

#endif // LOGTIDY_FACTS_MESSAGE_H
