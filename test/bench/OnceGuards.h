//===--- OnceGuards.h - Our once-guards and their peers --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LOGTIDY_TEST_BENCH_ONCEGUARDS_H
#define LOGTIDY_TEST_BENCH_ONCEGUARDS_H

#include <vector>

/// One way to hold back a message about a problem size.
struct OnceGuard {
  const char *Name;
  void (*Call)(int M, int N, int K);
  /// How many sizes it is called with, in rotation; a power of two.
  int Sizes = 1;

  void call(unsigned Pass) const {
    Call(64 + static_cast<int>(Pass & (Sizes - 1)), 1408, 2048);
  }
};

/// Every guard, already spent. The first is an empty function: the cost of the
/// call that reaches each of the others.
std::vector<OnceGuard> spentGuards();

#endif // LOGTIDY_TEST_BENCH_ONCEGUARDS_H
