// The runtime's header cannot follow a ban on a word that it uses.
// RUN: %tidy %repeats %s -- %runtime -DBANS_FLOAT | FileCheck %s
// RUN: %tidy %repeats %s -- %runtime | FileCheck %s --check-prefix=SAFE --implicit-check-not='{{^[^|]*note: check}}'
#include <stdio.h>
#ifdef BANS_FLOAT
#pragma GCC poison double
#else
#pragma GCC poison gets
#endif

void forward(int slow) {
  if (slow) fputs("fusion is unavailable\n", stderr);
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: the project defines or bans 'double'
  // SAFE: :[[@LINE-2]]:13: warning:
}
