// `%p` keys by address, floating point by bits, and a template's commas stay
// inside their key.
// RUN: %fix-and-run --lines=6 %s %t -- -std=c++11 -Wpedantic -Wno-format-pedantic %runtime
// RUN: FileCheck %s < %t/keys.cpp
#include <cstdio>
#include <cstring>

template <int A, int B> int scaled(int value) { return value * A + B; }

void run(const char *buffer, double scale, int size, int n) {
  for (int i = 0; i < n; ++i) {
    char address[32];
    std::snprintf(address, sizeof address, "%d", i);
    if (scale < 1)
      std::printf("scale %g is unsupported\n", scale);
    if (size > 1)
      std::printf("size %d is unsupported\n", scaled<2, 1>(size));
    // CHECK: {{^}}      LOGTIDY_ONCE_PER((static_cast<const void *>(buffer)), std::printf(
    if (size > 9)
      std::printf("the buffer at %p is unsupported\n", buffer);
  }
}

int main() {
  run("same", 0.0, 2, 9);
  run("same", -0.0, 3, 9);
  run("same", 0.5, 4, 9);
}
