//===--- ProcessPool.h - Runs tasks in child processes ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_CLI_PARSE_PROCESSPOOL_H
#define LOGTIDY_CLI_PARSE_PROCESSPOOL_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include <array>
#include <optional>
#include <string>

namespace clang::tidy::logtidy::cli {

/// The right to run so many processes at once. As with make's job server, all
/// descendants draw on one pipe, and each hands its own slot to its first
/// child.
class JobSlots {
public:
  explicit JobSlots(unsigned Jobs);
  JobSlots(const JobSlots &) = delete;
  JobSlots &operator=(const JobSlots &) = delete;
  ~JobSlots();

  bool tryTake();
  void giveBack();
  /// Is readable while a slot is free.
  int descriptor() const { return Ends[0]; }

private:
  std::array<int, 2> Ends = {-1, -1};
};

/// Gets what a child has written to standard output so far, and may erase it.
using OutputReader = llvm::function_ref<void(std::string &)>;
/// Gets a child's number, and the rest of its output or how it failed.
using EndHandler = llvm::function_ref<void(size_t, Expected<std::string>)>;

/// Forks \p Count children, as slots come free, and returns in each with its
/// number. In the caller it returns nothing, once they have all ended. Each
/// may take \p Seconds of wall-clock time, or any if that is 0.
///
/// An interrupt ends every descendant before it ends this process.
std::optional<size_t> forkChildren(size_t Count, JobSlots &Slots,
                                   unsigned Seconds, OutputReader Read,
                                   EndHandler Finish);

/// Has the heap grow in huge pages, where the system offers them. Page faults
/// otherwise take a tenth of the time of a parse.
void preferHugePages();

/// Ends a child, and leaves alone what it has inherited.
[[noreturn]] void exitChild(int Status);

} // namespace clang::tidy::logtidy::cli

#endif // LOGTIDY_CLI_PARSE_PROCESSPOOL_H
