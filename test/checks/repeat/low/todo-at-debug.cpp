// A conditional to-do at DEBUG says that a capability is missing.
// RUN: %outcomes -std=c++17 %spdlog
#include <spdlog/spdlog.h>
#include <vector>

struct Cipher {
  bool chained = false;
  unsigned key = 0;
  void scramble(std::vector<unsigned>& block) const {
    if (chained) spdlog::debug("TODO: chained blocks"); // high [fixed-condition], by wording
    for (unsigned& word : block) word ^= key;
  }
};

struct Link {
  Cipher cipher;
  std::vector<std::vector<unsigned>> blocks;
  void flush();
};
void transmit(const std::vector<unsigned>& block);

void Link::flush() {
  for (std::vector<unsigned>& block : blocks) {
    cipher.scramble(block);
    transmit(block);
  }
}
