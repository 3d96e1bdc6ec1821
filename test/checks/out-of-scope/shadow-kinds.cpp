// Any kind of declaration can hide any kind of variable.
// RUN: %verdicts logtidy-out-of-scope -- -std=c++17
#include <cstdio>

struct Fit { int count, cost; };
Fit fit();
int next();
void use(int);

void binding(bool wanted) {
  int count = 0, other = 0;
  if (wanted) {
    auto [count, cost] = fit();
    use(count + cost);
    other = next();
    use(other);
  }
  printf("tracks %d\n", count); // high [shadowed]
}

void heads(int n) {
  int step = 0, code = 0, kind = 0, done = 0;
  for (int step = 1; step < n; ++step) use(step);
  while (int code = next()) use(code);
  switch (int kind = next()) { default: use(kind); }
  for (int done = 0; done < n; ++done) use(done);
  done = n;
  printf("steps %d\n", step); // high [shadowed]
  printf("code %d\n", code); // high [shadowed]
  printf("kind %d\n", kind); // high [shadowed]
  printf("done %d\n", done); // silent [has-values]
}

struct Pool {
  int size, limit;
  void resize(bool grow) {
    if (grow) {
      int size = next();
      int limit = next();
      use(limit);
    }
    printf("size %d\n", size); // high [shadowed]
    printf("limit %d\n", limit); // silent [has-values]
  }
};

void parameter(int port) {
  if (port == 0) {
    int port = next();
  }
  printf("port %d\n", port); // high [shadowed]
}
