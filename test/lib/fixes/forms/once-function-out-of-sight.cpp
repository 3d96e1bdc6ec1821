// A using-declaration of the logger does not bring its once form along. Nor is one used that prints
// more, or whose set may not be constructed yet.
// RUN: %fix-and-run --lines=4 %s %t -- -std=c++17 %runtime
// RUN: FileCheck %s < %t/once-function-out-of-sight.cpp
#include <cstdio>
#include <iostream>
#include <set>
#include <string>

namespace logging {
void warn(const char *text) { std::fprintf(stderr, "WARN %s\n", text); }
void warn_once(const char *text) {
  static std::set<std::string> seen;
  if (seen.insert(text).second) warn(text);
}
void info(const char *text) { std::fprintf(stderr, "INFO %s\n", text); }
void info_once(const char *text) {
  static std::set<std::string> seen;
  if (seen.insert(text).second) { std::cerr << "[once] "; info(text); }
}
std::set<std::string> notices;
void notice(const char *text) { std::fprintf(stderr, "WARN %s\n", text); }
void notice_once(const char *text) { if (notices.insert(text).second) notice(text); }
} // namespace logging
using logging::warn;

static void forward(bool slow) {
  // CHECK: {{^}}  if (slow) LOGTIDY_ONCE(warn("fusion is disabled"));
  if (slow) warn("fusion is disabled");
  // CHECK: {{^}}  if (slow) logging::warn_once("tiling is disabled");
  if (slow) logging::warn("tiling is disabled");
  // CHECK: {{^}}  if (slow) LOGTIDY_ONCE(logging::info(
  if (slow) logging::info("paging is disabled");
  // CHECK: {{^}}  if (slow) LOGTIDY_ONCE(logging::notice(
  if (slow) logging::notice("packing is disabled");
}

int main() {
  for (int i = 0; i < 25; ++i) forward(true);
}
