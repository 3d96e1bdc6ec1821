// A using-declaration of the logger does not bring its once form along.
// RUN: %fix-and-run --lines=2 %s %t -- -std=c++17 %runtime
// RUN: FileCheck %s < %t/once-function-out-of-sight.cpp
#include <cstdio>
#include <set>
#include <string>

namespace logging {
void warn(const char *text) { std::fprintf(stderr, "WARN %s\n", text); }
void warn_once(const char *text) {
  static std::set<std::string> seen;
  if (seen.insert(text).second) warn(text);
}
} // namespace logging
using logging::warn;

static void forward(bool slow) {
  // CHECK: {{^}}  if (slow) LOGTIDY_ONCE(warn("fusion is disabled"));
  if (slow) warn("fusion is disabled");
  // CHECK: {{^}}  if (slow) logging::warn_once("tiling is disabled");
  if (slow) logging::warn("tiling is disabled");
}

int main() {
  for (int i = 0; i < 25; ++i) forward(true);
}
