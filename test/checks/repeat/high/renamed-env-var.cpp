// RUN: %outcomes -std=c++17
#include <cstdio>
#include <cstdlib>
#include <vector>

struct Bucket { float* data; size_t count; };
void ring_sum(const Bucket& b, bool blocking, int timeout_s);

static bool blocking_wait_enabled() {
  if (const char* v = std::getenv("MESH_SYNC_WAIT")) return v[0] == '1';
  if (const char* v = std::getenv("SYNC_WAIT")) {
    std::fputs("SYNC_WAIT was renamed; please set MESH_SYNC_WAIT\n", stderr); // high [fixed-condition]
    return v[0] == '1';
  }
  return false;
}

static int read_timeout() {
  if (const char* v = std::getenv("MESH_TIMEOUT")) return std::atoi(v);
  if (const char* v = std::getenv("WAIT_TIMEOUT")) {
    std::fputs("WAIT_TIMEOUT was renamed; please set MESH_TIMEOUT\n", stderr); // silent [not-hot]
    return std::atoi(v);
  }
  return 600;
}

static void all_reduce(const Bucket& b) {
  static const int timeout_s = read_timeout();
  ring_sum(b, blocking_wait_enabled(), timeout_s);
}

void sync_gradients(const std::vector<Bucket>& buckets) {
  for (const Bucket& b : buckets) all_reduce(b);
}
