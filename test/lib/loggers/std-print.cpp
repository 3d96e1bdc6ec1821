// std::print is stdio with braces: a file holds no logs.
// RUN: %tidy %checks %s -- %mocks %runtime -isystem %S/Inputs/cxx23 | %filecheck %s
// RUN: %fix-and-run --notes --lines=9 %s %t -- %mocks %runtime -isystem %S/Inputs/cxx23
// RUN: FileCheck %s --check-prefix=FIXED < %t/std-print.cpp
#include <mock.h>
#include <print>

struct Layer {
  int heads;
  FILE *file = nullptr;
  bool slow = true;

  void forward() {
    if (slow) std::println(stderr, "{} heads are unsupported", heads);
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once per distinct 'heads' [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) LOGTIDY_ONCE_PER((heads), std::println(stderr,
    if (slow) std::println("warning: fusion is unavailable");
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    if (slow) std::println("{} heads", heads);
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; it looks like leftover debugging [logtidy-per-layer]
    if (file) std::print(file, "tiling is unavailable\n");
  }
};

int main() {
  Layer layers[] = {{8}, {16}};
  mock::run(layers);
}
