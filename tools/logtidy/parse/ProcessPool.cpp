//===--- ProcessPool.cpp - Runs tasks in child processes ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/ProcessPool.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/raw_ostream.h"
#include <climits>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>
#ifdef __linux__
#include <sys/prctl.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace clang::tidy::logtidy::cli {

static volatile std::sig_atomic_t CaughtSignal = 0;

namespace {

/// Notes the signals that ask us to stop, and obeys them once it is destroyed.
class InterruptCatcher {
public:
  InterruptCatcher() {
    for (size_t I = 0; I < Signals.size(); ++I) {
      Before[I] = std::signal(Signals[I], [](int S) { CaughtSignal = S; });
      // nohup ignores SIGHUP, and means it.
      if (Signals[I] == SIGHUP && Before[I] == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
    }
  }

  ~InterruptCatcher() {
    for (size_t I = 0; I < Signals.size(); ++I)
      std::signal(Signals[I], Before[I]);
    if (CaughtSignal) {
      std::signal(CaughtSignal, SIG_DFL);
      std::raise(CaughtSignal);
    }
  }

  /// A child must end on SIGTERM, whatever this process was started with.
  void passToChild() {
    Before.back() = SIG_DFL;
    sigset_t Term;
    sigemptyset(&Term);
    sigaddset(&Term, SIGTERM);
    sigprocmask(SIG_UNBLOCK, &Term, nullptr);
  }

private:
  static constexpr std::array Signals = {SIGINT, SIGHUP, SIGTERM};
  std::array<void (*)(int), Signals.size()> Before;
};

struct Child {
  size_t Index;
  /// 0 in the child itself.
  pid_t Process;
  int Pipe;
  std::string Output;
};

} // namespace

JobSlots::JobSlots(unsigned Jobs) {
  // Without a pipe no slot is ever free, and the children run one by one.
  if (Jobs < 2 || pipe(Ends.data()) != 0)
    return;
  for (const int End : Ends)
    fcntl(End, F_SETFL, O_NONBLOCK);
  for (unsigned I = 1; I < std::min<unsigned>(Jobs, PIPE_BUF); ++I)
    giveBack();
}

JobSlots::~JobSlots() {
  for (const int End : Ends)
    close(End);
}

bool JobSlots::tryTake() {
  char Slot = 0;
  return read(Ends[0], &Slot, 1) == 1;
}

void JobSlots::giveBack() { std::ignore = write(Ends[1], "+", 1); }

void preferHugePages() {
#ifdef __GLIBC__
  // A fork takes time for each page, also for one that has been freed.
  malloc_trim(0);
  // Makes one heap serve every thread and size, and keep what is freed.
  mallopt(M_ARENA_MAX, 1);
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
  constexpr size_t HugePage = size_t{2} << 20U;
  constexpr size_t Size = 128 * HugePage;
  void *Room = std::aligned_alloc(HugePage, Size);
  madvise(Room, Size, MADV_HUGEPAGE);
  std::free(Room);
#endif
}

void exitChild(int Status) {
  llvm::outs().flush();
  _exit(Status);
}

static Expected<Child> start(size_t Index, unsigned Seconds) {
  int Ends[2] = {-1, -1};
  llvm::outs().flush();
  const pid_t Process = pipe(Ends) == 0 ? fork() : -1;
  if (Process < 0) {
    const std::string Reason = llvm::sys::StrError();
    close(Ends[0]);
    close(Ends[1]);
    return llvm::createStringError("could not be started: " + Reason);
  }
  if (Process == 0) {
#ifdef __linux__
    // Covers the one way to end the parent that it cannot catch.
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    dup2(Ends[1], STDOUT_FILENO);
    close(Ends[0]);
    std::signal(SIGALRM, SIG_DFL);
    alarm(Seconds);
  }
  close(Ends[1]);
  return Child{Index, Process, Ends[0], {}};
}

/// Returns false once the child has closed its end.
static bool readSome(Child &C) {
  std::array<char, 1 << 16> Buffer;
  const ssize_t Size = llvm::sys::RetryAfterSignal(
      -1, read, C.Pipe, Buffer.data(), Buffer.size());
  if (Size > 0)
    C.Output.append(Buffer.data(), Size);
  return Size > 0;
}

static int reap(const Child &C) {
  close(C.Pipe);
  int Status = 0;
  llvm::sys::RetryAfterSignal(-1, waitpid, C.Process, &Status, 0);
  return Status;
}

static Expected<std::string> outcome(Child &C, unsigned Seconds) {
  const int Status = reap(C);
  if (WIFSIGNALED(Status) && WTERMSIG(Status) == SIGALRM)
    return llvm::createStringError("passed its time limit of " +
                                   Twine(Seconds) + " s (see --timeout)");
  if (WIFSIGNALED(Status))
    return llvm::createStringError(Twine("crashed: ") +
                                   strsignal(WTERMSIG(Status)));
  if (WEXITSTATUS(Status) != 0)
    return llvm::createStringError("failed with status " +
                                   Twine(WEXITSTATUS(Status)));
  return std::move(C.Output);
}

/// Waits for output, or for \p Slot to be readable, and lets go of the children
/// that have ended.
static void attend(std::vector<Child> &Running, int Slot, unsigned Seconds,
                   OutputReader Read, EndHandler Finish) {
  std::vector<pollfd> Pipes;
  Pipes.reserve(Running.size() + 1);
  for (const Child &C : Running)
    Pipes.push_back({C.Pipe, POLLIN, 0});
  Pipes.push_back({Slot, POLLIN, 0});
  // The timeout bounds the wait for a signal that came just before the call.
  if (poll(Pipes.data(), Pipes.size(), /*timeout=*/200) <= 0)
    return;
  for (size_t I = Running.size(); I-- > 0 && !CaughtSignal;) {
    if (!Pipes[I].revents)
      continue;
    if (readSome(Running[I])) {
      Read(Running[I].Output);
      continue;
    }
    Finish(Running[I].Index, outcome(Running[I], Seconds));
    Running.erase(Running.begin() + I);
  }
}

std::optional<size_t> forkChildren(size_t Count, JobSlots &Slots,
                                   unsigned Seconds, OutputReader Read,
                                   EndHandler Finish) {
  // An inherited SIG_IGN would discard the children's statuses.
  std::signal(SIGCHLD, SIG_DFL);
  // Each child has a time limit, so a process that waits for them needs none.
  alarm(0);
  InterruptCatcher Catcher;
  std::vector<Child> Running;
  size_t Held = 1;
  size_t Next = 0;
  while (!CaughtSignal && (Next < Count || !Running.empty())) {
    bool IsStarved = false;
    if (Next < Count && Held == Running.size() && Slots.tryTake())
      ++Held;
    if (Next < Count && Held > Running.size()) {
      Expected<Child> Started = start(Next, Seconds);
      if (Started && Started->Process == 0) {
        for (const Child &Sibling : Running)
          close(Sibling.Pipe);
        Catcher.passToChild();
        return Next;
      }
      if (Started || Running.empty()) {
        if (Started)
          Running.push_back(std::move(*Started));
        else
          Finish(Next, Started.takeError());
        ++Next;
        continue;
      }
      // Processes or descriptors ran out: try again when one is free.
      llvm::consumeError(Started.takeError());
      IsStarved = true;
    }
    for (; Held > Running.size(); --Held)
      Slots.giveBack();
    attend(Running, Next < Count && !IsStarved ? Slots.descriptor() : -1,
           Seconds, Read, Finish);
  }

  for (; Held > 1; --Held)
    Slots.giveBack();
  // SIGTERM lets a child that has children end those first.
  for (const Child &C : Running)
    kill(C.Process, SIGTERM);
  for (const Child &C : Running)
    reap(C);
  return std::nullopt;
}

} // namespace clang::tidy::logtidy::cli
