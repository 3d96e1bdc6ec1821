// RUN: %fix-and-run --lines=7 %s %t -- -std=c++17 %runtime %spdlog -lspdlog -lfmt
// Keys must compare by content, in full, and field by field.
#include <cstdio>
#include <spdlog/spdlog.h>
#include <string>

static int convert(const char* backend, bool zero_copy, int frames) {
  int copies = 0;
  for (int f = 0; f < frames; ++f) {
    if (zero_copy) continue;
    std::fprintf(stderr, "warning: zero-copy is not supported by backend %s\n", backend);
    ++copies;
  }
  return copies;
}

static int cast(const std::string& from, const std::string& to, int rows) {
  int steps = 0;
  for (int r = 0; r < rows; ++r) {
    if (from != to) {
      spdlog::warn("direct cast from {} to {} is unavailable, using a staging copy", from, to);
      steps += 2;
    }
  }
  return steps;
}

int main() {
  spdlog::set_pattern("%v");
  const char on_stack[] = "vulkan";
  const std::string owned = std::string("vul") + "kan";
  int n = convert("vulkan", false, 40);
  n += convert(on_stack, false, 40);
  n += convert(owned.c_str(), false, 40);
  n += convert("metal", false, 40);

  const std::string stem(80, 'q');
  const std::string first = stem + "4", again = stem + "4", other = stem + "8";
  n += cast(first, "f32", 40);
  n += cast(again, "f32", 40);
  n += cast(other, "f32", 40);
  n += cast("u8", "x16", 40);
  n += cast("u8x", "16", 40);
  std::printf("%d\n", n);
  return 0;
}
