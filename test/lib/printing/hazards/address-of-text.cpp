// The content of a buffer does not tell its address.
// RUN: %tidy %checks %s -- -std=c++17 %runtime | %filecheck %s --implicit-check-not='{{^[^|]*note: check}}'
// RUN: not logtidy check --checks=logtidy-per-layer %s -- -std=c++17 %runtime 2>&1 | grep "1 file analysed; 2 findings"
#include <iostream>
void show(const void *p) { std::cerr << p << '\n'; }
#define WARN_AT(text, p) std::cerr << "warning: " << text << static_cast<const void *>(p) << '\n'
#define WARN_FOR(text, p) std::cerr << "warning: " << text << p << '\n'
struct Layer { char *data; bool slow;
  void forward() const {
    if (slow) WARN_AT("fusion is disabled at ", data);
    // CHECK: :[[@LINE-1]]:15: warning:
    // CHECK: :[[@LINE-2]]:15: note: check the fix first:
    if (slow) WARN_FOR("fusion is disabled for ", data);
    // CHECK: :[[@LINE-1]]:15: warning:
  } };
