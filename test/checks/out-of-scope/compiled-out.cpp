// A name that is out of scope in a log that this build compiles out.
// RUN: %tidy --checks=-*,logtidy-out-of-scope %s -- -std=c++17 -w | %filecheck %s

#include <cstdio>

#ifdef TRACING
#define TRACE(...) std::fprintf(stderr, __VA_ARGS__)
#define TRACE_TO(channel, ...) std::fprintf(stderr, #channel __VA_ARGS__)
#define IF_TRACING(code) code
#define IF_LOGGING(code) code
static int sweeps;
#else
#define TRACE(...) ((void)0)
#define TRACE_TO(channel, ...)
#define IF_TRACING(code)
#define IF_LOGGING(code)
#endif
#define STORE_DEBUG(...) TRACE(__VA_ARGS__)

struct Page { unsigned id; };
void release(unsigned);

void missing(const Page &page, bool empty) {
  if (empty) {
    const unsigned victim = page.id;
    release(victim);
    TRACE("released %u\n", victim);
  }
  STORE_DEBUG("the last was %u\n", victim);
  // CHECK: :[[@LINE-1]]:3: warning: 'victim' is logged outside its scope; this log is compiled out, and will not compile once it is on
  // CHECK: note: 'victim' is declared here
  // CHECK: note: its scope ends here
  TRACE("kept %u\n", block.id);
  // CHECK: :[[@LINE-1]]:3: warning: 'block' is logged but not declared
  TRACE("next is %u\n", next);
  // CHECK: :[[@LINE-1]]:3: warning: 'next' is logged outside its scope
  const unsigned next = page.id + 1;
}

namespace limits { constexpr int stops = 64; }
struct Base { int inherited; };

template <typename T, int rank> struct Store : Base {
  void visible(int parameter) {
    using namespace limits;
#ifdef TRACING
    const int spare = 1;
#endif
    IF_LOGGING(const char *kind = "plain");
    IF_LOGGING(int rounds = 0);
    TRACE("%s, in %d rounds\n", kind, rounds);
    IF_TRACING(int passes = 0;)
    for (int i = 0; i < parameter; ++i)
      TRACE("pass %d\n", i);
    if constexpr (rank > 9) {
      const int discarded = 1;
      TRACE("value %d\n", discarded);
    }
    [captured = 1](int inner) { TRACE("values %d %d\n", captured, inner); }(2);
    TRACE("%s: %d %d %d %d\n", __func__, parameter, inherited, later, stops);
    TRACE_TO(net, "values %d %d %d %d\n", spare, passes, sweeps, rank);
  }
  int later;
};
template struct Store<int, 1>;
