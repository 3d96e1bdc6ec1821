// RUN: %outcomes -std=c++17
#include <cstdio>
#include <cstdlib>
#include <glog/logging.h>
#include <stdexcept>
#include <vector>

struct Block { int size; bool checksum_ok; bool last; };
bool decode(const Block& b);

[[noreturn]] static void die(const char* why) {
  std::fprintf(stderr, "fatal: %s\n", why); // silent [plumbing]
  std::exit(2);
}

static bool validate(const Block& b) {
  if (b.size < 0) {
    LOG(ERROR) << "negative block size"; // silent [caller-stops]
    return false;
  }
  return true;
}

int decode_all(const std::vector<std::vector<Block>>& streams) {
  for (const auto& stream : streams) {
    for (const Block& b : stream) {
      if (!validate(b)) return -1;
      if (b.size > (1 << 30)) die("block too large"); // silent [ends-program]
      LOG_IF(FATAL, b.size == 0 && !b.last) << "empty block inside a stream"; // silent [ends-program]
      if (!b.checksum_ok) {
        LOG(ERROR) << "checksum mismatch"; // silent [ends-program]
        throw std::runtime_error("corrupt input");
      }
      if (!decode(b)) {
        LOG(ERROR) << "decoder rejected a block"; // silent [event]
        goto failed;
      }
    }
  }
  return 0;
failed:
  return -2;
}

void decode_until_end(const std::vector<Block>& blocks) {
  bool running = true;
  for (size_t i = 0; running && i < blocks.size(); ++i) {
    if (!decode(blocks[i])) {
      std::fputs("stopping at the first bad block\n", stderr); // silent [event]
      running = false;
    }
  }
}
