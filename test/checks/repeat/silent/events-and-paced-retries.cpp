// RUN: %outcomes -std=c++17 %spdlog
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <spdlog/spdlog.h>
#include <thread>

struct Packet { bool late; bool goodbye; bool has_position; };

bool connect_upstream();
bool receive(Packet* out);
int relay(const Packet& p);

static void reconnect() {
  using namespace std::chrono_literals;
  while (!connect_upstream()) {
    spdlog::warn("upstream is unavailable, retrying in five seconds"); // silent [ends-program]
    std::this_thread::sleep_for(5s);
  }
}

void pump(const char* track_path) {
  std::FILE* track = std::fopen(track_path, "w");
  if (track == nullptr) return;
  reconnect();
  for (Packet p{}; receive(&p);) {
    if (p.late) {
      spdlog::warn("late packet dropped"); // silent [event], by wording
      continue;
    }
    if (p.goodbye) spdlog::info("client disconnected"); // silent [event], by wording
    if (!p.has_position) std::fprintf(track, "position unavailable\n");
    if (relay(p) < 0) spdlog::warn("relay is unavailable: {}", std::strerror(errno)); // low [unknown-argument]
  }
  std::fclose(track);
}
