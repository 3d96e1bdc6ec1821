// An inner declaration takes the value that was meant for the logged variable.
// RUN: %tidy --checks=-*,logtidy-out-of-scope %s -- -std=c++17 -w | %filecheck %s

#include <cstdio>

int measure();
void use(int);

void shadowed(bool wanted) {
  int fitted = 0, unset, threads = 4;
  if (wanted) {
    int fitted = measure();
    use(fitted);
    int unset = measure();
    int threads = measure();
  }
  std::printf("fitted %d\n", fitted);
  // CHECK: :[[@LINE-1]]:3: warning: 'fitted' is logged, but its value went to an inner variable of the same name
  // CHECK: :[[@LINE-7]]:9: note: this declaration hides it
  // CHECK: note: assign to the outer variable instead
  std::printf("unset %d\n", unset);
  // CHECK: :[[@LINE-1]]:3: warning: 'unset' is logged, but
  std::printf("threads %d\n", threads);
  // CHECK: :[[@LINE-1]]:3: warning: 'threads' is logged, but
}

void distinct(bool wanted) {
  int size = 16, reset = 0, i = 0, early = 0;
  if (wanted) {
    int size = measure();
    use(size);
    int reset = measure();
  }
  i = reset = measure();
  for (int i = 1; i < 9; ++i)
    use(i);
  if (!wanted) {
    int early = measure();
    return;
  }
  std::printf("values %d %d %d %d\n", size, reset, i, early);
}
