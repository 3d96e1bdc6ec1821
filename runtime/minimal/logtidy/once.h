// <logtidy/once.h>, minimal: run a logging statement once, or at a rate.
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//   LOGTIDY_ONCE(puts("no GPU: using the CPU"));
//   LOGTIDY_EVERY_MS(1000, fprintf(stderr, "the queue is full\n"));
//
// Each is a void expression for host code in C99 or C++11. Of the threads that
// race to it, exactly one runs the statements. For keys and device code, delete
// this file and run `logtidy init`, which writes the full header in its place.

// A program may hold both headers: they share nothing but the macros' names.
#if !defined(LOGTIDY_ONCE_MINIMAL_H) && !defined(LOGTIDY_ONCE_H)
#define LOGTIDY_ONCE_MINIMAL_H
// NOLINTNEXTLINE(modernize-macro-to-enum): it is for #if.
#define LOGTIDY_ONCE_VERSION 2

#ifndef __GNUC__
#error "this compiler needs the full header: delete this one, run logtidy init"
#endif

/// Runs the statements the first time that control reaches them.
#define LOGTIDY_ONCE(...)                                                      \
  LOGTIDY_MINIMAL_GUARD(                                                       \
      !__atomic_load_n(&logtidy_stamp, __ATOMIC_RELAXED) &&                    \
          !__atomic_exchange_n(&logtidy_stamp, 1, __ATOMIC_RELAXED),           \
      __VA_ARGS__)

/// Runs the statements at once, then at most every `period` milliseconds.
#define LOGTIDY_EVERY_MS(period, ...)                                          \
  LOGTIDY_MINIMAL_GUARD(                                                       \
      logtidy_minimal_is_due(&logtidy_stamp, LOGTIDY_MINIMAL_NUMBER(period)),  \
      __VA_ARGS__)

// The stamp has a scope of its own, so that nested guards shadow nothing.
#define LOGTIDY_MINIMAL_GUARD(claim, ...)                                      \
  __extension__({                                                              \
    if (__extension__({                                                        \
          static long long logtidy_stamp __attribute__((__aligned__(8)));      \
          claim;                                                               \
        })) {                                                                  \
      __VA_ARGS__;                                                             \
    }                                                                          \
    (void)0;                                                                   \
  })

#ifdef __cplusplus
#define LOGTIDY_MINIMAL_NUMBER(value) static_cast<long long>(value)
#define LOGTIDY_MINIMAL_EXTERN extern "C"
#else
#define LOGTIDY_MINIMAL_NUMBER(value) ((long long)(value))
#define LOGTIDY_MINIMAL_EXTERN extern
#endif

#if defined(__linux__) && defined(__LP64__)
// <time.h> hides this clock from strict C, and takes names such as `time`.
#pragma redefine_extname logtidy_minimal_clock clock_gettime
LOGTIDY_MINIMAL_EXTERN __attribute__((__visibility__("default"))) int
logtidy_minimal_clock(int, void *);

static inline long long logtidy_minimal_microseconds(void) {
  long logtidy_now[2] = {0, 0}; // Seconds and nanoseconds.
  logtidy_minimal_clock(/*CLOCK_MONOTONIC*/ 1, logtidy_now);
  return logtidy_now[0] * 1000000 + logtidy_now[1] / 1000;
}
#else
#include <time.h>

static inline long long logtidy_minimal_microseconds(void) {
  struct timespec logtidy_now;
  timespec_get(&logtidy_now, TIME_UTC);
  return logtidy_now.tv_sec * 1000000LL + logtidy_now.tv_nsec / 1000;
}
#endif

/// The stamp is 0 before the first run, and then the time of the last, plus 1.
static inline int logtidy_minimal_is_due(long long *logtidy_last_run,
                                         long long logtidy_period) {
  // The clock is read second, so it is behind the stamp only if it was set.
  long long logtidy_last = __atomic_load_n(logtidy_last_run, __ATOMIC_ACQUIRE);
  const long long logtidy_now = logtidy_minimal_microseconds() + 1;
  if (logtidy_period <= 0)
    return 1;
  if (logtidy_last != 0 && logtidy_last <= logtidy_now &&
      (logtidy_now - logtidy_last) / 1000 < logtidy_period)
    return 0;
  return __atomic_compare_exchange_n(logtidy_last_run, &logtidy_last,
                                     logtidy_now, 0, __ATOMIC_ACQ_REL,
                                     __ATOMIC_ACQUIRE);
}

#endif // LOGTIDY_ONCE_MINIMAL_H
