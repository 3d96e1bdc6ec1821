// A move that needs judgement goes on a note, and one that cannot be made is
// explained. `--fix` changes nothing here.
// RUN: %tidy --checks=-*,logtidy-out-of-scope %s -- -std=c++17 -w | %filecheck %s
// RUN: cp %s %t.cpp && %tidy --checks=-*,logtidy-out-of-scope --fix %t.cpp -- -std=c++17 -w && diff %s %t.cpp

#include <cstdio>

int measure();
void commit();
struct Timer { ~Timer(); };

void judgement(bool wanted, int step) {
  int a, b, c, d, e, f, g;
  if (wanted) a = measure();
  std::printf("done\n");
  std::printf("a %d\n", a);
  // CHECK: :[[@LINE-1]]:3: warning: 'a'
  // CHECK: note: the log can move into the branch, but that changes the order of the output
  if (wanted) b = measure();
  commit();
  std::printf("b %d\n", b);
  // CHECK: :[[@LINE-1]]:3: warning: 'b'
  // CHECK: note: {{.*}} but it would then run before a call that may print
  if (wanted) c = measure();
  ++step;
  std::printf("c %d at %d\n", c, step);
  // CHECK: :[[@LINE-1]]:3: warning: 'c'
  // CHECK: note: {{.*}} but 'step' changes in between
  if (wanted) d = measure();
  std::printf("d %d at %d\n", d, ++step);
  // CHECK: :[[@LINE-1]]:3: warning: 'd'
  // CHECK: note: {{.*}} but the other paths then lose its side effects
  if (wanted) { Timer timer; e = measure(); }
  std::printf("e %d\n", e);
  // CHECK: :[[@LINE-1]]:3: warning: 'e'
  // CHECK: note: {{.*}} but it would then run before 'timer' is destroyed
  if (wanted) f = measure();
  std::printf("f %d, ", f);
  // CHECK: :[[@LINE-1]]:3: warning: 'f'
  // CHECK: note: {{.*}} but it may print only part of a line
  if (wanted) g = measure();
  if (step > 9) return;
  std::printf("g %d\n", g);
  // CHECK: :[[@LINE-1]]:3: warning: 'g'
  // CHECK: note: {{.*}} but the code in between may jump
}

void earlierPass(int count) {
  int sample;
  for (int i = 0; i < count; ++i) {
    if (i % 2 == 1) sample = measure();
    std::printf("sample %d\n", sample);
    // CHECK: :[[@LINE-1]]:5: warning: 'sample'
    // CHECK: note: {{.*}} but it then no longer prints the value of an earlier pass
  }
}

void impossible(int kind, bool verbose, int step) {
  int a, b, c, d, e, f;
  if (kind == 0) a = 1; else if (kind == 1) a = 2;
  std::printf("a %d\n", a);
  // CHECK: :[[@LINE-1]]:3: warning: 'a'
  // CHECK: note: no fix is offered: no single branch sets all that the log prints
  if (kind == 0) b = measure();
  if (verbose)
    std::printf("b %d\n", b);
    // CHECK: :[[@LINE-1]]:5: warning: 'b'
    // CHECK: note: no fix is offered: the log is in a branch or a loop of its own
  if (kind == 0) c = measure();
  const int later = 1;
  std::printf("c %d at %d\n", c, later);
  // CHECK: :[[@LINE-1]]:3: warning: 'c'
  // CHECK: note: no fix is offered: the log may need a declaration that comes after the branch
  if (kind == 0) { const int step = 2; d = step; }
  std::printf("d %d at %d\n", d, step);
  // CHECK: :[[@LINE-1]]:3: warning: 'd'
  // CHECK: note: no fix is offered: 'step' means something else in the branch
  while (measure()) e = 1;
  std::printf("e %d\n", e);
  // CHECK: :[[@LINE-1]]:3: warning: 'e'
  // CHECK: note: no fix is offered:
  if (kind == 0) f = measure();
#ifndef QUIET
  std::printf("f %d\n", f);
  // CHECK: :[[@LINE-1]]:3: warning: 'f'
  // CHECK: note: no fix is offered: a preprocessor directive lies between the branch and the log
#endif
}

template <bool Always> void instantiations(bool wanted) {
  int x;
  if (Always || wanted) x = measure();
  std::printf("x %d\n", x);
  // CHECK: :[[@LINE-1]]:3: warning: 'x'
  // CHECK: note: no fix is offered: the template's instantiations differ
}
template void instantiations<true>(bool);
template void instantiations<false>(bool);
