// RUN: %outcomes -std=c++17 %spdlog
#include <cerrno>
#include <cstddef>
#include <cstring>
#include <spdlog/spdlog.h>

long sink_write(int handle, const char* data, std::size_t size);
int sink_open(const char* name);
void pause_ms(int ms);

int open_audit_sink(const char* name) {
  for (int attempt = 1; attempt <= 3; ++attempt) {
    const int handle = sink_open(name);
    if (handle >= 0) return handle;
    SPDLOG_WARN("audit sink {} not reachable (attempt {} of 3)", name, attempt); // silent [varying-argument]
    pause_ms(1000 * attempt);
  }
  return -1;
}

bool write_audit_record(int handle, const char* data, std::size_t size) {
  while (size > 0) {
    const long n = sink_write(handle, data, size);
    if (n < 0 && errno == EAGAIN) {
      SPDLOG_WARN("audit sink is busy, trying again"); // high [flood]
      continue;
    }
    if (n < 0) {
      SPDLOG_ERROR("audit record lost: {}", std::strerror(errno)); // silent [event]
      return false;
    }
    data += n;
    size -= static_cast<std::size_t>(n);
  }
  return true;
}
