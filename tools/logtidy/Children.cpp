//===--- Children.cpp - Runs tasks in child processes ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Children.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/raw_ostream.h"
#include <array>
#include <csignal>
#include <cstring>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>
#ifdef __linux__
#include <sys/prctl.h>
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
    restore();
    if (CaughtSignal) {
      std::signal(CaughtSignal, SIG_DFL);
      std::raise(CaughtSignal);
    }
  }

  void restore() const {
    for (size_t I = 0; I < Signals.size(); ++I)
      std::signal(Signals[I], Before[I]);
  }

private:
  static constexpr std::array Signals = {SIGINT, SIGTERM, SIGHUP};
  std::array<void (*)(int), Signals.size()> Before;
};

struct Child {
  size_t Index;
  pid_t Process;
  int Pipe;
  std::string Output;
};

} // namespace

static Expected<Child> start(size_t Index, unsigned Seconds,
                             llvm::function_ref<int(size_t)> Task,
                             const InterruptCatcher &Catcher) {
  int Ends[2] = {-1, -1};
  const pid_t Process = pipe(Ends) == 0 ? fork() : -1;
  if (Process < 0) {
    const std::string Reason = llvm::sys::StrError();
    close(Ends[0]);
    close(Ends[1]);
    return llvm::createStringError("could not be started: " + Reason);
  }
  if (Process > 0) {
    close(Ends[1]);
    return Child{Index, Process, Ends[0], {}};
  }

  Catcher.restore();
#ifdef __linux__
  // Covers the one way to end the parent that it cannot catch.
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  dup2(Ends[1], STDOUT_FILENO);
  close(Ends[0]);
  close(Ends[1]);
  std::signal(SIGALRM, SIG_DFL);
  alarm(Seconds);
  const int Status = Task(Index);
  llvm::outs().flush();
  _exit(Status);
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

void runInChildren(
    size_t Count, ChildLimits Limits, llvm::function_ref<int(size_t)> Task,
    llvm::function_ref<void(size_t, Expected<std::string>)> Finish) {
  // An inherited SIG_IGN would discard the children's statuses.
  std::signal(SIGCHLD, SIG_DFL);
  const InterruptCatcher Catcher;
  std::vector<Child> Running;
  size_t Next = 0;
  while (!CaughtSignal && (Next < Count || !Running.empty())) {
    for (; Next < Count && Running.size() < Limits.Jobs; ++Next) {
      Expected<Child> Started = start(Next, Limits.Seconds, Task, Catcher);
      if (Started) {
        Running.push_back(std::move(*Started));
      } else if (Running.empty()) {
        Finish(Next, Started.takeError());
      } else {
        // Processes or descriptors ran out: try again when one is free.
        llvm::consumeError(Started.takeError());
        break;
      }
    }

    std::vector<pollfd> Pipes;
    Pipes.reserve(Running.size());
    for (const Child &C : Running)
      Pipes.push_back({C.Pipe, POLLIN, 0});
    // The timeout bounds the wait for a signal that came just before the call.
    if (poll(Pipes.data(), Pipes.size(), /*timeout=*/200) <= 0)
      continue;
    for (size_t I = Running.size(); I-- > 0 && !CaughtSignal;) {
      if (!Pipes[I].revents || readSome(Running[I]))
        continue;
      Finish(Running[I].Index, outcome(Running[I], Limits.Seconds));
      Running.erase(Running.begin() + I);
    }
  }

  for (const Child &C : Running) {
    kill(C.Process, SIGKILL);
    reap(C);
  }
}

} // namespace clang::tidy::logtidy::cli
