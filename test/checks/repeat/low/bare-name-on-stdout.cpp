// A callee's name, printed through stdio right after the call, is leftover debugging.
// RUN: %outcomes -std=c++17
#include <cstdio>

struct Clip;
struct Encoder;
Clip* next_clip();
void encode_clip(Encoder* encoder, Clip* clip);
void release_clip(Clip* clip);

int record(Encoder* encoder) {
  int clips = 0;
  for (;;) {
    Clip* clip = next_clip();
    if (!clip) break;
    if (encoder) {
      encode_clip(encoder, clip);
      std::printf("encode_clip\n"); // low [maybe-output]
    }
    release_clip(clip);
    ++clips;
  }
  std::printf("recorded %d clips\n", clips); // silent [program-output]
  return clips;
}
// The total at the end is the program's output, and stays.
