// What the stand-ins for the libraries print with.
#pragma once

#pragma GCC system_header
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

namespace mock {
enum Level { Trace, Debug, Info, Warning, Error, Fatal };
inline int threshold = Info;
inline bool isOn(int level) { return level >= threshold; }

// One line, which ends with the statement.
struct Line {
  Line(int level, const char *tag = "") : on(isOn(level)) {
    if (on) fprintf(stderr, "%s: ", tag);
  }
  ~Line() { *this << "\n"; }
  Line &stream() { return *this; }
  Line &operator<<(const char *text) {
    if (on) fputs(text, stderr);
    return *this;
  }
  Line &operator<<(int value) {
    if (on) fprintf(stderr, "%d", value);
    return *this;
  }
  void printf(const char *format, ...) {
    va_list values;
    va_start(values, format);
    if (on) vfprintf(stderr, format, values);
    va_end(values);
  }
  // The values follow the format, which is enough to tell lines apart.
  template <typename... T> Line &join(const T &...pieces) {
    return (*this << ... << pieces);
  }
  bool on;
};
struct Void {
  void operator&(const Line &) const {}
  void operator&&(const Line &) const {}
};

// Text whose caller ends the line.
inline void write(int level, const char *format, ...) {
  va_list values;
  va_start(values, format);
  if (isOn(level)) vfprintf(stderr, format, values);
  va_end(values);
}

struct Counter {
  bool first(int n) { return passes++ < n; }
  bool every(int n) { return passes++ % n == 0; }
  int passes = 0;
};

// Two passes over the layers with DEBUG off, then two with it on.
template <typename T, int N> void run(T (&layers)[N]) {
  for (int pass = 0; pass < 4; ++pass) {
    threshold = pass < 2 ? Info : Trace;
    for (T &layer : layers) layer.forward();
  }
}
} // namespace mock
