// Where no guard can be written there is no fix, and a note says why.
// RUN: %tidy %repeats %s -- -std=c++17 %runtime | %filecheck %s
// RUN: cp %s %t.cpp
// RUN: %tidy %repeats --fix-notes %t.cpp -- -std=c++17 %runtime
// RUN: diff %s %t.cpp
#include <cstdio>
#include <iostream>

struct Shape { int rows; };
std::ostream &operator<<(std::ostream &, const Shape &);
#define DISPATCH(work) do { if (slow) std::puts("fusion is unavailable"); work; } while (0)

void obstacles(bool slow, int n, const char *text, Shape shape) {
  for (int i = 0; i < n; ++i) {
    if (slow) std::printf("%.*s is unsupported\n", 3, text);
    // CHECK: :[[@LINE-1]]:15: warning: this message repeats on every pass of a loop; log each distinct line once [logtidy-hot-loop]
    // CHECK: :[[@LINE-3]]:3: note: it is printed again by this loop
    // CHECK: :[[@LINE-3]]:15: note: no fix is offered: 'text' cannot be a key, and a plain once would hide its other values
    if (slow) std::cerr << shape << " is unsupported\n";
    // CHECK: :[[@LINE-1]]:15: warning: this message repeats on every pass of a loop; log each distinct line once [logtidy-hot-loop]
    // CHECK: :[[@LINE-7]]:3: note: it is printed again by this loop
    // CHECK: :[[@LINE-3]]:15: note: no fix is offered: 'shape' cannot be a key, and a plain once would hide its other values
    if (slow) std::cerr << std::hex << n << " is unsupported\n";
    // CHECK: :[[@LINE-1]]:15: warning: this message repeats on every pass of a loop; log each distinct line once [logtidy-hot-loop]
    // CHECK: :[[@LINE-11]]:3: note: it is printed again by this loop
    // CHECK: :[[@LINE-3]]:15: note: no fix is offered: 'std::hex' has a side effect, which a guard would skip
    slow && std::printf("fusion is unavailable\n");
    // CHECK: :[[@LINE-1]]:13: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
    // CHECK: :[[@LINE-15]]:3: note: it is printed again by this loop
    // CHECK: :[[@LINE-3]]:13: note: no fix is offered: the expression around the log needs its value
    DISPATCH((void)i);
    // CHECK: :[[@LINE-1]]:5: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
    // CHECK: :[[@LINE-19]]:3: note: it is printed again by this loop
    // CHECK: :[[@LINE-3]]:5: note: no fix is offered: the log is in the body of a macro
    if (slow)
      std::printf("fusion is unavailable"
      // CHECK: :[[@LINE-1]]:7: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
      // CHECK: :[[@LINE-24]]:3: note: it is printed again by this loop
      // CHECK: :[[@LINE-3]]:7: note: no fix is offered: there is a preprocessor directive inside the call
#ifdef OLD
                  " in this build"
#endif
                  "\n");
  }
}

// The tail of a line that other statements begin is not a message of its own.
void torn(bool slow, int n) {
  for (int i = 0; i < n; ++i) {
    std::fputs("pass: ", stderr);
    if (slow) std::fputs("very ", stderr);
    std::fputs("slow, fusion is unavailable\n", stderr);
  }
}

constexpr int inConstexpr(bool slow, int n) {
  for (int i = 0; i < n; ++i)
    if (slow) std::printf("fusion is unavailable\n");
    // CHECK: :[[@LINE-1]]:15: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
    // CHECK: :[[@LINE-3]]:3: note: it is printed again by this loop
    // CHECK: :[[@LINE-3]]:15: note: no fix is offered: a 'constexpr' function cannot hold a guard's state
  return n;
}

int inConstantCall(bool wide) {
  const auto width = [](bool slow, int n) {
    for (int i = 0; i < n; ++i)
      if (slow) std::printf("fusion is unavailable\n");
      // CHECK: :[[@LINE-1]]:17: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
      // CHECK: :[[@LINE-3]]:5: note: it is printed again by this loop
      // CHECK: :[[@LINE-3]]:17: note: no fix is offered: a 'constexpr' function cannot hold a guard's state
    return n;
  };
  constexpr int narrow = width(false, 8);
  return narrow + width(wide, 64);
}

template <typename... Sizes> void pack(bool slow, int n, Sizes... sizes) {
  for (int i = 0; i < n; ++i)
    if (slow) std::printf("%d by %d is unsupported\n", sizes...);
    // CHECK: :[[@LINE-1]]:15: warning: this message repeats on every pass of a loop; log it once per distinct 'sizes' [logtidy-hot-loop]
    // CHECK: :[[@LINE-3]]:3: note: it is printed again by this loop
    // CHECK: :[[@LINE-3]]:15: note: no fix is offered: it prints a parameter pack
}
template void pack(bool, int, int, int);

template <typename... Names> void fold(bool slow, int n, Names... names) {
  for (int i = 0; i < n; ++i)
    if (slow) ((void)std::printf("%s is unsupported\n", names), ...);
    // CHECK: :[[@LINE-1]]:22: warning: {{.*}} [logtidy-hot-loop]
    // CHECK: :[[@LINE-2]]:22: note: no fix is offered: the log is repeated for each element of a parameter pack
}
template void fold(bool, int, const char *);
