// The guards that need no key, in C and C++.

#include <logtidy/once.h>

#include "expect.h"
#include <poll.h>
#include <pthread.h>

static int raced, paced;

static void *race(void *unused) {
  for (int i = 0; i < 10000; ++i) {
    LOGTIDY_ONCE(++raced);
    LOGTIDY_EVERY_MS(3600000, ++paced);
  }
  return unused;
}

static void test_threads(void) {
  pthread_t threads[4];
  for (int i = 0; i < 4; ++i)
    pthread_create(&threads[i], NULL, race, NULL);
  for (int i = 0; i < 4; ++i)
    pthread_join(threads[i], NULL);
  EXPECT_COUNT(raced, 1);
  EXPECT_COUNT(paced, 1);
}

static void test_positions(void) {
  int chosen = 0, several = 0, nested = 0, sum = 0;
  for (int i = 0; i < 4; ++i) {
    i > 1 ? LOGTIDY_ONCE(chosen += i) : (void)0;
    if (i % 2)
      LOGTIDY_ONCE(int x = 1, y = 2; several += x; several += y);
    else
      sum += (LOGTIDY_EVERY_MS(0, LOGTIDY_ONCE(++nested)), 10);
  }
  EXPECT_COUNT(chosen, 2);
  EXPECT_COUNT(several, 3);
  EXPECT_COUNT(nested, 1);
  EXPECT_COUNT(sum, 20);
}

static void test_periods(void) {
  int always = 0, due = 0, early = 0, evaluations = 0;
  for (int i = 0; i < 3; ++i) {
    LOGTIDY_EVERY_MS(evaluations++ * 0, ++always);
    LOGTIDY_EVERY_MS(10, ++due);
    LOGTIDY_EVERY_MS(3600000, ++early);
    poll(NULL, 0, 20);
  }
  EXPECT_COUNT(always, 3);
  EXPECT_COUNT(evaluations, 3);
  EXPECT_COUNT(due, 3);
  EXPECT_COUNT(early, 1);
}

int main(void) {
  test_threads();
  test_positions();
  test_periods();
  return 0;
}
