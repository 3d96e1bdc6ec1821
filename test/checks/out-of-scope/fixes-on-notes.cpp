// With `--fix-notes`, the fixes that need judgement compile and cure the fault.
// RUN: cp %s %t.cpp && %tidy --checks=-*,logtidy-out-of-scope --fix-notes %t.cpp -- -w
// RUN: clang++ -Wall -Wshadow -Werror %t.cpp -o %t && %t | FileCheck %s --match-full-lines

#include <cstdio>

void run(bool wanted, int rows) {
  int rate, total = 0;
  if (wanted) {
    rate = rows / 2;
    const int total = rows;
  }
  std::printf("committed\n");
  std::printf("rate %d\n", rate);
  std::printf("total %d\n", total);
}

int main() {
  run(true, 8);
  run(false, 8);
}

// CHECK:      rate 4
// CHECK-NEXT: committed
// CHECK-NEXT: total 8
// CHECK-NEXT: committed
// CHECK-NEXT: total 0
