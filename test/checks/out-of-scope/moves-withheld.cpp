// `--fix` leaves alone a log whose move would change a right path.
// RUN: %tidy --checks=-*,logtidy-out-of-scope %s -- -std=c++17 -w | %filecheck %s
// RUN: cp %s %t.cpp && %tidy --checks=-*,logtidy-out-of-scope --fix %t.cpp -- -std=c++17 -w && diff %s %t.cpp

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

void captured(bool wanted) {
  int rate, scale = 1;
  auto current = [&] { return scale; };
  if (wanted) {
    rate = 5;
  }
  scale = 9;
  std::printf("rate=%d scale=%d\n", rate, current());
  // CHECK: :[[@LINE-1]]:3: warning: 'rate'
}

int savedErrno(bool wanted) {
  int rate;
  if (wanted) {
    rate = 5;
  }
  int saved = errno;
  std::printf("rate=%d\n", rate);
  // CHECK: :[[@LINE-1]]:3: warning: 'rate'
  return saved;
}

namespace other { const int limit = 1; }
const int limit = 2;
void otherNames(bool wanted) {
  int rate;
  if (wanted) {
    using namespace other;
    rate = 5;
  }
  std::printf("rate=%d of %d\n", rate, limit);
  // CHECK: :[[@LINE-1]]:3: warning: 'rate'
}

void emptySlice(const char *text) {
  char body[64];
  int size = 0;
  if (text) {
    size = 3;
    std::memcpy(body, text, size);
  }
  std::printf("body '%.*s'\n", size, body);
}

void setting(const char *text) {
  int seed = 0;
  if (text)
    seed = std::atoi(text);
  std::printf("seed=%d\n", seed);
}
