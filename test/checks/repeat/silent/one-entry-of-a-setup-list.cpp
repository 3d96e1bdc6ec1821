// A set-up loop opens each output that the user named. Only the entry "auto" reaches the
// warning, and what it opens is remembered.
// RUN: %outcomes -std=c++17 %spdlog
#include <cstdlib>
#include <map>
#include <spdlog/spdlog.h>
#include <string>
#include <vector>

int open_named(const std::string& name);

static int pick_output() {
  if (const char* wish = std::getenv("MIXER_OUTPUT")) {
    const int handle = open_named(wish);
    if (handle >= 0) return handle;
    spdlog::warn("MIXER_OUTPUT={} is unavailable, falling back to the speakers", wish); // low [changing-test]
  }
  return open_named("speakers");
}

class Mixer {
  std::map<std::string, int> open_;
  int init_output(const std::string& name) {
    auto known = open_.find(name);
    if (known != open_.end()) return known->second;
    const int handle = name == "auto" ? pick_output() : open_named(name);
    remember(name, handle);
    return handle;
  }
  void remember(const std::string& name, int handle) { open_[name] = handle; }

public:
  std::vector<int> outputs(const std::vector<std::string>& names) {
    std::vector<int> handles;
    for (const std::string& name : names) handles.push_back(init_output(name));
    return handles;
  }
};
