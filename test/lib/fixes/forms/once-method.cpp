// The logger's own `debug_once` is used if it is seen to print each text once.
// RUN: %fix-and-run --lines=3 %s %t -- -std=c++17 %runtime
// RUN: FileCheck %s < %t/once-method.cpp
#include <cstdio>
#include <set>
#include <string>

class Logger {
public:
  void debug(const char *text) { std::fprintf(stderr, "DEBUG %s\n", text); }
  void debug_once(const char *text) {
    if (seen_.insert(text).second) debug(text);
  }
  void info(const char *text) { std::fprintf(stderr, "INFO %s\n", text); }
  // One flag serves every text.
  void info_once(const char *text) {
    if (!said_) info(text);
    said_ = true;
  }

private:
  std::set<std::string> seen_;
  bool said_ = false;
};
static Logger logger;

static void forward(bool slow, bool small) {
  // CHECK: {{^}}  if (slow) logger.debug_once("fusion is disabled");
  if (slow) logger.debug("fusion is disabled");
  // CHECK: {{^}}  if (slow) LOGTIDY_ONCE(logger.info("tiling is disabled"));
  if (slow) logger.info("tiling is disabled");
  if (small) logger.info("packing is disabled");
}

int main() {
  for (int i = 0; i < 25; ++i) forward(true, true);
}
