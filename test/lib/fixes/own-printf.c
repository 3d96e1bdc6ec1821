// A project's own printf is guarded where its body shows that it only prints.
// RUN: %fix-and-run --lines=1 %s %t -- -std=c11 %runtime
#include <stdarg.h>
#include <stdio.h>

static void Con_Printf(const char *format, ...) {
  va_list rest;
  va_start(rest, format);
  vfprintf(stderr, format, rest);
  va_end(rest);
}

static void draw(int shaders, int frames) {
  for (int i = 0; i < frames; ++i)
    if (!shaders)
      Con_Printf("shaders are unavailable\n");
}

int main(void) { draw(0, 25); }
