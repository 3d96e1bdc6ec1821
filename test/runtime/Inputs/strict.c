// Guards as fixes write them, in C and C++. The code around them is clean.

// Names that the headers use too.
extern int cell, count, end, field, file, hash, i, key, last, line, mode, next,
    now, size, site, stamp, table, text, value, word;
#ifndef __cplusplus
extern double time, clock;
#endif

#include <logtidy/once.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef __cplusplus
#include <string>
#include <string_view>
#endif

enum colour { red, green };
struct layer {
  bool half;
  enum colour colour;
  unsigned narrow : 3;
  int negative : 5;
  unsigned char byte;
  short small;
  size_t length;
  float scale;
  double bias;
  long double wide;
  char letter[2], name[5], path[64];
  volatile int *port;
};

#define PLAIN(l)                                                               \
  LOGTIDY_ONCE(LOGTIDY_ONCE(LOGTIDY_EVERY_MS(5, puts("nested"))));             \
  LOGTIDY_EVERY_MS(l->length, puts("paced"))

#ifndef LOGTIDY_ONCE_PER
#define GUARDS(l) PLAIN(l)
#else
#ifdef __cplusplus
#define CLASSES(l)                                                             \
  LOGTIDY_ONCE_PER((std::string(l->half ? "a" : "bc"),                         \
                    std::string_view(l->half ? "f16" : "float")),              \
                   puts("classes"))
#else
#define CLASSES(l) (void)0
#endif
#define GUARDS(l)                                                              \
  PLAIN(l);                                                                    \
  CLASSES(l);                                                                  \
  LOGTIDY_ONCE_PER((l->half ? "f16" : "float"), puts("literals"));             \
  LOGTIDY_ONCE_PER((l->letter, l->name, l->path, ""), puts("arrays"));         \
  LOGTIDY_ONCE_PER((l->half, l->colour, green, l->narrow, l->negative,         \
                    l->byte, l->small, l->length, l->scale, l->bias, l->wide), \
                   LOGTIDY_ONCE_PER((l->half), puts("scalars")));              \
  do {                                                                         \
    char word_[3] = {l->letter[0], 0, 0};                                      \
    void *fresh = malloc(8);                                                   \
    LOGTIDY_ONCE_PER((word_, (const void *)fresh,                              \
                      (const volatile void *)l->port),                         \
                     printf("%p", fresh));                                     \
    free(fresh);                                                               \
  } while (0)
#endif

#define FUNCTION(name, ...)                                                    \
  __attribute__((__VA_ARGS__)) void name(const struct layer *l) { GUARDS(l); }

FUNCTION(plain, )
FUNCTION(unsanitized, no_sanitize("address", "undefined"))
#ifdef __clang__
FUNCTION(unoptimised, optnone)
#else
FUNCTION(unoptimised, optimize("O0"))
FUNCTION(optimised, optimize("O3", "fast-math"))
#endif

#ifdef __x86_64__
FUNCTION(newer, target("arch=haswell"))
FUNCTION(older, target("arch=nehalem"))
FUNCTION(more_features, target("avx2"))
FUNCTION(fewer_features, target("no-sse3"))
FUNCTION(cloned, target_clones("default", "avx2", "arch=nehalem"))

// Left in force, as it is for the templates that are instantiated at the end.
#ifndef __clang__
#pragma GCC target("arch=haswell")
FUNCTION(under_pragma, )
#endif
#endif

#ifdef LOGTIDY_ONCE_PER
// Only the address is a key, so there need be no value behind it.
void addresses(void) {
  int unset[4];
  const int *beyond = unset + 4;
  LOGTIDY_ONCE_PER(((const void *)unset, beyond), puts("addresses"));
}
#endif

#ifdef SHADOWS
void shadows(int count) { LOGTIDY_ONCE(printf("%d", count)); }
#endif
