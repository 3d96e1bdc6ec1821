// The standard guard needs <atomic>, which a project's own names can break.
// RUN: %tidy %repeats %s -- -std=c++20 -DMACRO | FileCheck %s
// RUN: %tidy %repeats %s -- -std=c++20 -DGLOBAL | FileCheck %s
// RUN: %tidy %repeats %s -- -std=c++20 -DENUMERATOR | FileCheck %s
// RUN: %tidy %repeats %s -- -std=c++17 -DLIMIT | FileCheck %s
// RUN: %tidy %repeats %s -- -std=c++17 -DGLOBAL | FileCheck %s --check-prefix=SAFE --implicit-check-not='note: check'
#include <cstdio>
#ifdef MACRO
#define store(address, value) (*(address) = (value))
#elif defined(ENUMERATOR)
enum Access { read, write };
#elif defined(LIMIT)
constexpr int INT8_MAX = 127;
#else
static bool sync;
#endif

void forward(bool slow) {
  if (slow) std::fputs("fusion is unavailable\n", stderr);
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: the standard header for atomics may clash
  // SAFE: :[[@LINE-2]]:13: warning:
}
