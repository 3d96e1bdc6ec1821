// A line that is open at the call of a stored function, or after bytes of no type, may be ended by a log.
// DEFINE: %{tidy} = %tidy %repeats %s -- -std=c++17 %runtime
// RUN: %{tidy} -DEND='""' -DOUT=file | FileCheck %s
// RUN: %{tidy} -DEND='"\n"' -DOUT=stdout | FileCheck %s
// RUN: %{tidy} -DEND='"\n"' -DOUT=file | FileCheck %s --check-prefix=WHOLE
#include <cstdio>
#include <functional>
#include <map>
#include <string>

void forward(bool slow) {
  if (slow)
    std::printf("warning: fusion is unavailable\n");
  // CHECK: note: check the fix first: it may end a line that other code has begun
  // WHOLE: warning: this message repeats
  // WHOLE-NOT: note: check the fix
}

std::map<std::string, std::function<void()>> &registry();
void enlist() { registry().emplace("small", [] { forward(true); }); }

void runAll() {
  for (auto &[name, run] : registry()) {
    std::printf("%s: " END, name.c_str());
    run();
    std::printf("done\n");
  }
}

FILE *file;
void stream(const void *token, size_t size) {
  std::fwrite(token, 1, size, OUT);
  forward(true);
}
