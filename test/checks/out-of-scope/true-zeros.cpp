// Zero or nothing is sometimes the truth, and no placeholder.
// RUN: %verdicts logtidy-out-of-scope -- -std=c++17
#include <cstdio>
#include <string>

struct Op { bool has(const char *) const, timed() const; std::string text(const char *) const; };
double bytesFor(long rows), deviation(int trial);

void sizes(long rows, bool planning) {
  double bytes = 0, planned = 0, unknown = -1;
  if (rows > 0) bytes = bytesFor(rows);
  if (planning) planned = bytesFor(rows);
  if (rows > 0) unknown = bytesFor(rows);
  printf("bytes=%f\n", bytes); // silent [no-input]
  printf("planned=%f\n", planned); // high [placeholder]
  printf("bytes=%f\n", unknown); // low [stands-for-none]
  printf("measured bytes=%f\n", unknown); // high [placeholder]
}

void attributes(const Op &op) {
  std::string rounding, kernel;
  if (op.has("rounding")) rounding = op.text("rounding");
  if (op.timed()) kernel = op.text("kernel");
  printf("rounding: %s\n", rounding.c_str()); // silent [no-input]
  printf("kernel: %s\n", kernel.c_str()); // low [state-dump]
}

void worstOf(int trials) {
  double worst = 0;
  int at = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const double next = deviation(trial);
    if (next > worst) at = trial;
    worst = next > worst ? next : worst;
  }
  printf("worst trial: %d\n", at); // silent [picked-pass]
}

void ratios(double seconds, long hits, long misses, double limit) {
  double rate = 0, share = 0, excess = 0;
  if (seconds > 0.0) rate = hits / seconds;
  if (hits + misses > 0) share = 1.0 * hits / (hits + misses);
  if (limit > 2.5) excess = hits / limit;
  printf("rate=%f\n", rate); // silent [no-input]
  printf("share=%f\n", share); // silent [no-input]
  printf("excess=%f\n", excess); // high [placeholder]
}

void presence(bool has_bias, bool has_timer, long bias) {
  double norm = 0, spread = 0;
  if (has_bias) norm = bytesFor(bias);
  if (has_timer) spread = bytesFor(bias);
  printf("norm=%f\n", norm); // silent [no-input]
  printf("spread=%f\n", spread); // high [placeholder]
}

void firstOf(int trials, bool timed) {
  int first = -1;
  double last = -1;
  for (int trial = 0; trial < trials; ++trial) {
    if (deviation(trial) > 1) {
      if (first < 0) first = trial;
    }
    if (timed) last = deviation(trial);
  }
  printf("first at trial %d\n", first); // silent [picked-pass]
  printf("deviation=%f\n", last); // high [placeholder]
}

struct Proxy { unsigned roles; long accepted; };
long probe(const Proxy &);
void roles(const Proxy &proxy) {
  long connections = 0, depth = 0;
  if (proxy.roles & 2) connections = proxy.accepted;
  if (proxy.roles & 4) depth = probe(proxy);
  printf("connections: %ld\n", connections); // silent [no-input]
  printf("depth: %ld\n", depth); // low [state-dump]
}

int field(int);
void sums(bool paged, bool extended) {
  int entries = 0, ways = 0;
  if (paged) {
    entries = field(0);
    ways = field(1);
    if (extended) entries = entries + field(2);
  }
  printf("entries: %d\n", entries); // silent [tally]
  printf("ways: %d\n", ways); // high [placeholder]
}
