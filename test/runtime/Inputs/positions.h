// Each place where a log statement may stand, in both C and C++.

#ifndef LOGTIDY_TEST_POSITIONS_H
#define LOGTIDY_TEST_POSITIONS_H

#include "expect.h"
#include <logtidy/once.h>
#include <string.h>

#define STATEMENT_MACRO(n) do { ++(n); } while (0)

static void test_statements(void) {
  int i, a = 0, b = 0, c = 0, d = 0, e = 0, outer = 0, inner = 0;
  const char *name = "";
  for (i = 0; i < 4; ++i) {
    if (i % 2)
      LOGTIDY_ONCE(++a);
    else
      LOGTIDY_ONCE_PER((i), ++b);
    LOGTIDY_ONCE(++c); LOGTIDY_ONCE(++c); LOGTIDY_EVERY_MS(3600000, ++c);
    LOGTIDY_ONCE(int x = 1, y = 2; /* a comment, with a comma */ d += x; d += y);
    LOGTIDY_ONCE(STATEMENT_MACRO(e));
    LOGTIDY_ONCE(name = __func__);
    LOGTIDY_ONCE_PER((i), ++outer; LOGTIDY_ONCE_PER((i / 2), ++inner));
  }
  EXPECT_COUNT(a, 1);
  EXPECT_COUNT(b, 2);
  EXPECT_COUNT(c, 3);
  EXPECT_COUNT(d, 3);
  EXPECT_COUNT(e, 1);
  EXPECT_COUNT(strcmp(name, "test_statements"), 0);
  EXPECT_COUNT(outer, 4);
  EXPECT_COUNT(inner, 2);
}

static void test_jumps(void) {
  int i, skipped = 0, labelled = 0, cased = 0;
  for (i = 0; i < 4; ++i) {
    if (i < 2)
      goto label;
    LOGTIDY_ONCE_PER((i, "text"), ++skipped);
  label:
    LOGTIDY_ONCE(++labelled);
    switch (i) {
    case 0:
      LOGTIDY_ONCE(++cased);
      break;
    default:
      LOGTIDY_ONCE(++cased);
    }
  }
  EXPECT_COUNT(skipped, 2);
  EXPECT_COUNT(labelled, 1);
  EXPECT_COUNT(cased, 2);
}

static void test_operands(void) {
#ifndef LOGTIDY_DETAIL_PORTABLE
  int i, chosen = 0, comma = 0, sum = 0;
  for (i = 0; i < 4; ++i) {
    i > 1 ? LOGTIDY_ONCE(++chosen) : (void)0;
    sum += (LOGTIDY_ONCE_PER((i % 2), ++comma), 10);
  }
  EXPECT_COUNT(chosen, 1);
  EXPECT_COUNT(comma, 2);
  EXPECT_COUNT(sum, 40);
#endif
}

static void test_openmp(void) {
  int lines = 0, keyed = 0;
#ifdef _OPENMP
#pragma omp parallel for default(none) reduction(+ : lines, keyed) num_threads(2)
#endif
  for (int i = 0; i < 64; ++i) {
    LOGTIDY_ONCE(++lines);
    LOGTIDY_EVERY_MS(3600000, ++lines);
    LOGTIDY_ONCE_PER((i % 3, "text"), ++keyed);
  }
  EXPECT_COUNT(lines, 2);
  EXPECT_COUNT(keyed, 3);
}

// Expects `distinct` runs from two rounds of `i` over 0 to 3.
#define EXPECT_KEYS(keys, distinct)                                            \
  do {                                                                         \
    int runs = 0;                                                              \
    for (int pass = 0; pass < 8; ++pass) {                                     \
      const int i = pass % 4;                                                  \
      LOGTIDY_ONCE_PER(keys, ++runs);                                          \
    }                                                                          \
    EXPECT_COUNT(runs, distinct);                                              \
  } while (0)

enum colour { red, green };
struct bits {
  unsigned narrow : 2;
  __extension__ unsigned long long wide : 40;
};
struct name {
  char text[4];
};

static struct name name_of(int i) {
  struct name name = {"n0"};
  name.text[1] = i % 2 ? '1' : '0';
  return name;
}

static void test_scalar_keys(void) {
  const struct bits fields[4] = {{1, 1}, {2, 1}, {1, 1ULL << 39}, {1, 1}};
  const double doubles[4] = {0.0, -0.0, __builtin_nan(""), 0.0};
  const float floats[4] = {0.25F, 0.5F, 0.25F, 0.75F};
  const enum colour colours[4] = {red, green, red, red};
  const volatile long longs[4] = {-1, 1, -1, 1};
  long double padded[4];
  int evaluations = 0;
  for (int k = 0; k < 4; ++k) {
    memset(&padded[k], k, sizeof padded[k]);
    padded[k] = k == 0 ? 1.0L : k == 1 ? 2.0L : -1.0L;
  }
  EXPECT_KEYS((i > 0), 2);
  EXPECT_KEYS((1ULL << (60 + i)), 4);
  EXPECT_KEYS((fields[i].narrow, fields[i].wide), 3);
  EXPECT_KEYS((doubles[i]), 3);
  EXPECT_KEYS((floats[i]), 3);
  EXPECT_KEYS((padded[i]), 3);
  EXPECT_KEYS((colours[i]), 2);
  EXPECT_KEYS((longs[i]), 2);
  EXPECT_KEYS((&floats[i]), 4);
  EXPECT_KEYS((i % 2, 1 - i % 2), 2);
  EXPECT_KEYS((0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, i), 4);
  EXPECT_KEYS((evaluations++ / 100, i), 4);
  EXPECT_COUNT(evaluations, 8);
}

static void test_string_keys(void) {
  char copies[4][16] = {"same text", "same text", "same texT", ""};
  const char *const nullable[4] = {NULL, "", "(null)", NULL};
  const char *const left[4] = {"ab", "a", "", "ab"};
  const char *const right[4] = {"", "b", "ab", ""};
  const void *const addresses[4] = {copies[0], copies[1], copies[0], NULL};
  EXPECT_KEYS((copies[i]), 3);
  EXPECT_KEYS((&copies[i][0]), 3);
  EXPECT_KEYS((nullable[i]), 3);
  EXPECT_KEYS((left[i], right[i]), 3);
  EXPECT_KEYS((addresses[i]), 3);
  EXPECT_KEYS((name_of(i).text, __func__), 2);
}

static void test_c_and_cpp(void) {
  test_statements();
  test_jumps();
  test_operands();
  test_openmp();
  test_scalar_keys();
  test_string_keys();
}

#endif // LOGTIDY_TEST_POSITIONS_H
