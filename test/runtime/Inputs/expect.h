// An assertion for the test programs that must also be C, C++11 or CUDA.

#ifndef LOGTIDY_TEST_EXPECT_H
#define LOGTIDY_TEST_EXPECT_H

#include <stdio.h>
#include <stdlib.h>

static inline void expect_count(int actual, int expected, int line) {
  if (actual != expected) {
    fprintf(stderr, "line %d: counted %d, not %d\n", line, actual, expected);
    exit(1);
  }
}

#define EXPECT_COUNT(actual, expected) expect_count(actual, expected, __LINE__)

#endif // LOGTIDY_TEST_EXPECT_H
