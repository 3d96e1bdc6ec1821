// The log prints a reference to what changes in between.
// RUN: %tidy --checks=-*,logtidy-* %s -- -std=c++17 %runtime | %filecheck %s --implicit-check-not='{{^[^|]*note: the log can move}}'
#include <algorithm>
#include <cstdio>
double measure();
int viewed(int rows, int cols, bool validate) {
  const int &longest = std::max(rows, cols);
  double error = 0;
  if (validate) {
    error = measure();
  }
  rows += 8;
  std::printf("side %d, largest error: %g\n", longest, error);
  // CHECK: :[[@LINE-1]]:3: warning: 'error' is logged
  // CHECK: :[[@LINE-2]]:3: note: the log can move into the branch, but the code in between may change what it prints
  return rows;
}
int copied(int rows, int cols, bool validate) {
  const int longest = rows > cols ? rows : cols;
  double error = 0;
  if (validate) {
    error = measure();
  }
  rows += 8;
  std::printf("side %d, largest error: %g\n", longest, error);
  // CHECK: :[[@LINE-1]]:3: warning: 'error' is logged
  return rows;
}
