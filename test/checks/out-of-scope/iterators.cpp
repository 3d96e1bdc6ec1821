// An iterator that the function has found or put at the end, through three loggers.
// RUN: %verdicts logtidy-out-of-scope -- -std=c++17
#include <cstdarg>
#include <cstdio>
#include <iostream>
#include <map>
#include <vector>

struct Tap { int rate; };
void log_warn(const char *format, ...) { va_list rest; va_start(rest, format); vfprintf(stderr, format, rest); va_end(rest); }
#define APP_LOG_INFO std::cerr << "info: "
void use(int);

void afterGuard(const std::map<int, Tap> &taps, int port) {
  auto known = taps.find(port);
  if (known != taps.end()) {
    use(known->second.rate);
    printf("rate %d\n", known->second.rate); // silent [has-values]
  }
  log_warn("rate %d\n", known->second.rate); // high [past-end]
}

struct Manager {
  std::map<int, Tap> taps;
  void inErrorBranch(int port) {
    const auto known = taps.find(port);
    if (taps.end() == known) {
      APP_LOG_INFO << "no tap " << known->first << "\n"; // high [past-end]
      return;
    }
    APP_LOG_INFO << "tap " << known->first << "\n"; // silent [has-values]
  }
  void repaired(int port) {
    auto known = taps.find(port);
    if (known == taps.end())
      known = taps.insert({port, {}}).first;
    printf("tap %d\n", known->first); // silent [has-values]
  }
  void testedLate(int port) {
    auto known = taps.find(port);
    printf("tap %d\n", known->first); // high [tested-late]
    if (known == taps.end())
      return;
    use(known->first);
  }
  void neverTested(int port) {
    auto known = taps.find(port);
    printf("tap %d\n", known->first); // silent [has-values]
  }
};

void startsAtEnd(std::vector<int> &sizes, bool pick) {
  auto chosen = sizes.end();
  if (pick)
    chosen = sizes.begin();
  if (pick && !sizes.empty())
    printf("size %d\n", *chosen); // silent [has-values]
  printf("size %d\n", *chosen); // high [past-end]
}

void afterLoops(const std::vector<int> &sizes, int wanted) {
  auto next = sizes.begin();
  for (; next != sizes.end(); ++next)
    printf("size %d\n", *next); // silent [has-values]
  printf("last size %d\n", *next); // high [past-end]
  for (next = sizes.begin(); next != sizes.end(); ++next)
    if (*next == wanted)
      break;
  printf("found %d\n", *next); // low [fruitless-search]
}

void constantEnd(std::map<int, Tap> &taps, int port) {
  std::map<int, Tap>::const_iterator known = taps.find(port);
  if (known != taps.end())
    printf("rate %d\n", known->second.rate); // silent [has-values]
  else
    printf("no tap %d\n", known->first); // high [past-end]
}
