// Each line reports that one variant of a playlist was switched off. A player opens many
// playlists: printed once for the process, later rejections would leave no trace.
// RUN: %outcomes -std=c++17 %spdlog
#include <spdlog/spdlog.h>
#include <string>
#include <vector>

struct Variant { std::string codec; bool enabled = true; };
bool playerAccepts(const std::string &codec);
int fetchIndex(Variant &);

void openPlaylist(std::vector<Variant> &variants) {
  for (Variant &variant : variants) {
    if (!playerAccepts(variant.codec)) {
      spdlog::warn("this variant is not supported by the engine, leaving it out"); // low [changing-test]
      variant.enabled = false;
      continue;
    }
    if (fetchIndex(variant) != 0) {
      variant.enabled = false;
      spdlog::error("could not fetch the index of this variant, disabling it"); // low [changing-test]
    }
  }
}

void openAll(std::vector<Variant> &audio, std::vector<Variant> &video) {
  openPlaylist(audio);
  openPlaylist(video);
}
