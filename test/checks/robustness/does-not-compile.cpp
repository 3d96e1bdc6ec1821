// Clang's errors are reported, and the functions without one are still checked.
// RUN: not %tidy %repeats %s -- -std=c++17 | %filecheck %s
#include <cstdio>

struct Broken {
  Missing member;
  // CHECK: :[[@LINE-1]]:3: error: unknown type name 'Missing'
};

void withError(int n) {
  for (int i = 0; i < n; ++i)
    if (unknownGuard())
      // CHECK: :[[@LINE-1]]:9: error: use of undeclared identifier 'unknownGuard'
      std::puts("fusion is unavailable");
}

void forward(bool slow) {
  if (slow)
    std::puts("fusion is unavailable");
  // CHECK: :[[@LINE-1]]:5: warning: this message repeats for every layer
}
