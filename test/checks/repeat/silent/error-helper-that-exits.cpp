// The helper prints its text and ends the program, so no line can repeat, and the code
// does not "carry on". It lacks [[noreturn]], but its body is in sight.
// RUN: %outcomes -std=c++17
#include <cstdio>
#include <cstdlib>
#include <string>

static void ErrorInEngine(const std::string &text) {
  std::printf("Engine Error: %s\n", text.c_str()); // silent [plumbing]
  std::printf("Goodbye.\n"); // silent [plumbing]
  std::exit(1);
}

struct Tensor { const float *host, *device; };
void download(const Tensor &);

static void fetch(const Tensor &t) {
  if (t.host != nullptr)
    return;
  if (t.device != nullptr) {
    download(t);
    return;
  }
  ErrorInEngine("the tensor has no storage"); // silent [ends-program]
}

struct Gate {
  void forward(const Tensor &input) { fetch(input); }
};
