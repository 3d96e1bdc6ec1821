// A fix that needs judgement is applied only with --fix-notes.
// RUN: %fix-and-run --lines=27 %s %t -- -std=c++17 %runtime
// RUN: diff %s %t/opt-in.cpp
// RUN: %fix-and-run --notes --lines=11 %s %t -- -std=c++17 %runtime
// RUN: FileCheck %s < %t/opt-in.cpp
#include <cstdio>
// CHECK-COUNT-1: {{^}}#include <logtidy/once.h>
// CHECK-NOT: {{^}}#include

#define APP_DEBUG(...) std::printf(__VA_ARGS__)
#define APP_INFO(...) std::printf(__VA_ARGS__)
#define APP_ERROR(...) std::printf(__VA_ARGS__)

static int polls;
static bool ready() { return ++polls > 9; }

static void forward(int heads) {
  // CHECK: {{^}}  APP_DEBUG("heads = %d\n", heads);
  APP_INFO("heads = %d\n", heads);
  // CHECK: {{^}}    LOGTIDY_ONCE(APP_ERROR("this many heads are not supported\n"));
  if (heads > 8)
    APP_ERROR("this many heads are not supported\n");
}

int main() {
  // CHECK: {{^}}    LOGTIDY_EVERY_MS(1000, APP_INFO("the queue is busy, trying again\n"));
  while (!ready())
    APP_INFO("the queue is busy, trying again\n");
  for (int i = 0; i < 9; ++i)
    forward(16);
}
