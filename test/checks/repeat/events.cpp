// An event is news each time, and a standing condition once.
// RUN: %outcomes -std=c++17 %app-log

int tallies(int n, bool mono) {
  int skipped = 0;
  for (int i = 0; i < n; ++i) {
    if (mono) LOG_WARN("one channel for both ears"); // high [fixed-condition]
    if (mono) LOG_WARN("the second channel was dropped"); // silent [event], by wording
    if (mono) LOG_WARN("stereo is unavailable, so a channel was dropped"); // high [fixed-condition]
    // A word within an identifier says nothing.
    if (mono) LOG_WARN("dropped_frames is zero"); // high [fixed-condition]
    if (tryNext()) LOG_WARN("a strange codec"); // low [changing-test]
    if (tryNext()) { LOG_WARN("a strange codec"); ++skipped; } // silent [counted]
    if (tryNext()) LOG_ERROR("a strange codec"); // low [changing-test]
    if (tryNext()) LOG_ERROR("the strange codec %d", tryNext()); // silent [error-report]
  }
  return skipped;
}

// Nor does a word that the macro adds.
#define GAP(text) app_log(2, "dropped: " text)
void prefixed(int frames, bool mono) {
  for (int i = 0; i < frames; ++i)
    if (mono) GAP("one channel for both ears"); // high [fixed-condition]
}

#define HINTED(text) LOG_DEBUG(text " (see a log)")
void denials(int n) {
  for (int i = 0; i < n; ++i) {
    if (odd()) LOG_WARN("the library is loaded"); // silent [event], by wording
    if (odd()) LOG_WARN("the library is not loaded"); // high [fixed-condition]
    // The macro's "a" is not taken out of the user's words.
    if (odd()) HINTED("fusion unavailable"); // high [fixed-condition], by wording
  }
}
