// RUN: %outcomes -std=c11
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

static void say_gap(const char *format, va_list values) {
  vfprintf(stderr, format, values); // silent [plumbing]
  fputs(" is not implemented by this decoder\n", stderr); // silent [plumbing]
}

/* It only prints, and its own text says that a capability is lost. */
void report_gap(const char *format, ...) {
  va_list values;
  va_start(values, format);
  say_gap(format, values); // silent [plumbing]
  va_end(values);
}

struct header { bool uses_noise_fill; };
bool next_unit(void);
void decode_unit(void);

void decode_all(const struct header *h) {
  while (next_unit()) {
    if (h->uses_noise_fill)
      report_gap("Noise filling"); // high [fixed-condition]
    decode_unit();
  }
}
