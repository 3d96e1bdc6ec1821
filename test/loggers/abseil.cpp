// Abseil shares glog's names, and is told apart by its header.
// RUN: %tidy %repeats %s -- -std=c++17 -isystem %S/Inputs | %filecheck %s
// RUN: cp %s %t.cpp
// RUN: %tidy %repeats --fix %t.cpp -- -std=c++17 -isystem %S/Inputs
// RUN: FileCheck %s --check-prefix=FIXED < %t.cpp
// RUN: clang++ -fsyntax-only -isystem %S/Inputs %t.cpp
#include <absl/log/log.h>

void forward(bool slow) {
  if (slow) {
    // FIXED: {{^}}    ABSL_LOG_FIRST_N(WARNING, 1) << "fusion is unavailable";
    ABSL_LOG(WARNING) << "fusion is unavailable";
    // CHECK: :[[@LINE-1]]:5: warning: this message repeats for every layer; log it once [logtidy-per-layer]
  }
  if (slow)
    LOG(INFO) << "fusion is unavailable";
    // CHECK: :[[@LINE-1]]:5: warning: this message repeats for every layer; log it once [logtidy-per-layer]
  if (slow)
    LOG_FIRST_N(INFO, 1) << "fusion is unavailable";
}
