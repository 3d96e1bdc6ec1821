#include <cstdio>
#include <string>
void log_warning(const char *, ...), notify(const char *), work();
#define TRACE(...)
bool receive();
struct Layer {
  bool fused;
  void route(int tokens) {
    for (int token = 0; token < tokens; ++token)
      if (!fused) log_warning("token %d fits no expert", token);
  }
  void forward(std::FILE *file) {
    if (!fused) log_warning("the plain kernel "
                            "is in use");
    if (!fused) log_warning("the plain kernel is in use"); // NOLINT
    route(4096);
    TRACE("here");
    std::fputs("a row\n", file);
    notify("done");
  }
};
void serve(int n) {
  for (int i = 0; i < n; ++i) {
    if (receive()) log_warning("a late packet");
    if (receive()) log_warning("mono is unsupported");
  }
}
void bench(bool timed) {
  int ms;
  if (timed) ms = 3;
  std::printf("took %d\n", ms);
}
