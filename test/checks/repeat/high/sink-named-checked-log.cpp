// RUN: %outcomes -std=c++17
#include <cstdio>
#include <string>

bool channelIsOpen(const std::string &channel);

// "Checked" means that it looks the channel up first. It asserts nothing.
template <class... Values>
void checkedLog(const std::string &channel, const char *level, const char *format, Values... values) {
  if (!channelIsOpen(channel))
    return;
  std::fprintf(stderr, "[%s] ", level); // silent [plumbing]
  std::fprintf(stderr, format, values...); // silent [plumbing]
}
#define LOG(level, ...) checkedLog("core", #level, __VA_ARGS__)

void sparseProduct(), denseProduct();

struct Projection {
  bool hasSparseKernel;
  void forward() const {
    if (hasSparseKernel)
      return sparseProduct();
    LOG(warn, "the sparse kernel is unavailable, using the dense one\n"); // high [uniform-passes]
    denseProduct();
  }
};
