// RUN: %fix-and-run --lines=5 %s %t -- -std=c++17 %runtime
// The constant message takes the twin. The steady one must not: the twin would hide the second rate.
#include <cstdio>

#define MIX_LOG_WARN(...) std::fprintf(stderr, "warning: " __VA_ARGS__)
#define MIX_LOG_WARN_ONCE(...)   \
  do {                           \
    static bool said_ = false;   \
    if (!said_) {                \
      said_ = true;              \
      MIX_LOG_WARN(__VA_ARGS__); \
    }                            \
  } while (0)

struct Voice {
  int rate;
  bool spatial;
  bool looped;

  int forward(int level) const {
    if (spatial)
      MIX_LOG_WARN("spatial audio is unavailable, falling back to stereo\n");
    else
      level += 1;
    if (rate != 48000) {
      MIX_LOG_WARN("native playback at %d Hz is not supported, resampling\n", rate);
      level += 2;
    }
    if (looped) MIX_LOG_WARN_ONCE("gapless looping is disabled\n");
    return level;
  }
};

int main() {
  const Voice music{44100, true, true}, speech{16000, false, false}, effects{48000, true, false};
  int level = 0;
  for (int block = 0; block < 90; ++block) level = effects.forward(speech.forward(music.forward(level)));
  std::printf("%d\n", level);
  return 0;
}

// RUN: FileCheck %s < %t/project-once-twin.cpp
// CHECK: {{^}}      MIX_LOG_WARN_ONCE("spatial audio
// CHECK: {{^}}      LOGTIDY_ONCE_PER((rate), MIX_LOG_WARN("native playback
