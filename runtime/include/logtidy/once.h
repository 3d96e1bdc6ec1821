// <logtidy/once.h>: run a logging statement once, once per key, or at a rate.
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//   LOGTIDY_ONCE(puts("no GPU: using the CPU"));
//   LOGTIDY_ONCE_PER((m, name), LOG(INFO) << name << " is unaligned: " << m);
//   LOGTIDY_EVERY_MS(1000, fprintf(stderr, "the queue is full\n"));
//   logtidy_once_rearm();
//
// In the environment, LOGTIDY_ONCE=off runs every statement every time, and
// LOGTIDY_ONCE=report lists at exit what was held back.
//
// This is one file, so that it can be copied into a project. It serves C99,
// C++11, CUDA and HIP. All state is static and constant-initialised: nothing is
// allocated, constructed or destroyed, which is what makes a site safe before
// main, after it, and in a library that is unloaded.
//
// Each section uses only those above it: the compilers' differences; the state;
// a dozen primitives, once for the device and once for the host; the three
// guards, which serve both sides; and what turns values into a key.

#ifndef LOGTIDY_ONCE_H
#define LOGTIDY_ONCE_H

// In a file that includes the minimal header too, this one takes over.
#ifdef LOGTIDY_ONCE_MINIMAL_H
#undef LOGTIDY_ONCE_VERSION
#undef LOGTIDY_ONCE
#undef LOGTIDY_EVERY_MS
#endif

// NOLINTNEXTLINE(modernize-macro-to-enum): it is for #if.
#define LOGTIDY_ONCE_VERSION 2

/// Runs the statements the first time that control reaches them.
#define LOGTIDY_ONCE(...)                                                      \
  LOGTIDY_DETAIL_GUARD(logtidy_site, (),                                       \
                       logtidy_claim(&logtidy_here_v2, __FILE__, __LINE__),    \
                       __VA_ARGS__)

/// Runs the statements once for each distinct value of `keys`, a parenthesised
/// list of 1 to 16 numbers, enumerators, strings, pointers or, in C++,
/// contiguous ranges of integers.
#define LOGTIDY_ONCE_PER(keys, ...)                                            \
  LOGTIDY_DETAIL_GUARD(logtidy_keyed_site, keys,                               \
                       LOGTIDY_DETAIL_CLAIM_KEY keys, __VA_ARGS__)

/// Runs the statements at once, then at most every `period` milliseconds.
#define LOGTIDY_EVERY_MS(period, ...)                                          \
  LOGTIDY_DETAIL_GUARD(                                                        \
      logtidy_site, (),                                                        \
      logtidy_claim_period(&logtidy_here_v2,                                   \
                           LOGTIDY_DETAIL_CAST(long long, period), __FILE__,   \
                           __LINE__),                                          \
      __VA_ARGS__)

// A compiler for GPUs reads a file once for the host and once for each device.
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
#define LOGTIDY_DETAIL_DEVICE
#endif

/// The room for keys at each LOGTIDY_ONCE_PER. If you define it, define it
/// alike for the whole program. The host's default holds 16,384 shapes of three
/// sizes. A device's is less, since its memory is not paged in as it is used.
#ifndef LOGTIDY_ONCE_KEY_BYTES
#ifdef LOGTIDY_DETAIL_DEVICE
#define LOGTIDY_ONCE_KEY_BYTES 65536
#else
#define LOGTIDY_ONCE_KEY_BYTES 786432
#endif
#endif

/// Define LOGTIDY_ONCE_HIDDEN, and a library exports nothing of this header's.
/// Only its own calls of logtidy_once_rearm then reach its sites.
#ifdef LOGTIDY_ONCE_HIDDEN
#define LOGTIDY_DETAIL_EXPORTED LOGTIDY_DETAIL_VISIBILITY("hidden")
#else
#define LOGTIDY_DETAIL_EXPORTED LOGTIDY_DETAIL_VISIBILITY("default")
#endif

// NOLINTBEGIN(modernize-*): this is C and C++11 too.

//===-- Compilers ---------------------------------------------------------===//

// The tests define LOGTIDY_DETAIL_PORTABLE to take other compilers' path.
#if defined(__GNUC__) && !defined(LOGTIDY_DETAIL_PORTABLE)
#define LOGTIDY_DETAIL_GNU
#if !defined(__clang__) && !defined(__CUDACC__) && !defined(__EDG__)
#define LOGTIDY_DETAIL_GCC __GNUC__
#endif
#endif
#ifndef LOGTIDY_DETAIL_GCC
#define LOGTIDY_DETAIL_GCC 0
#endif

#if defined(LOGTIDY_DETAIL_GNU) && defined(__linux__) && defined(__LP64__) &&  \
    !defined(__ANDROID__)
#define LOGTIDY_DETAIL_LINUX
#endif

#ifdef __cplusplus
#define LOGTIDY_DETAIL_CAST(type, value) static_cast<type>(value)
#define LOGTIDY_DETAIL_PUN(type, value) reinterpret_cast<type>(value)
#define LOGTIDY_DETAIL_NULL nullptr
#else
#define LOGTIDY_DETAIL_CAST(type, value) ((type)(value))
#define LOGTIDY_DETAIL_PUN(type, value) ((type)(value))
#define LOGTIDY_DETAIL_NULL 0
#endif

#if defined(LOGTIDY_DETAIL_GNU) && !defined(_WIN32)
#define LOGTIDY_DETAIL_VISIBILITY(kind) __attribute__((__visibility__(kind)))
#else
#define LOGTIDY_DETAIL_VISIBILITY(kind)
#endif

// At -O2, GCC leaves a loop over a key's fields rolled unless it is asked.
#if LOGTIDY_DETAIL_GCC >= 8 && defined(__OPTIMIZE__)
#define LOGTIDY_DETAIL_UNROLL _Pragma("GCC unroll 16")
#else
#define LOGTIDY_DETAIL_UNROLL
#endif

#if defined(__clang__) && (defined(__CUDA__) || defined(__HIP__))
#define LOGTIDY_DETAIL_ANYWHERE __attribute__((host, device))
#elif defined(__CUDACC__)
#define LOGTIDY_DETAIL_ANYWHERE __host__ __device__
#else
#define LOGTIDY_DETAIL_ANYWHERE
#endif

#if defined(LOGTIDY_DETAIL_GNU) || defined(__CUDACC_RTC__)
#define LOGTIDY_DETAIL_INLINED __attribute__((__always_inline__))
#define LOGTIDY_DETAIL_LIKELY(condition) __builtin_expect(!!(condition), 1)
#else
#define LOGTIDY_DETAIL_INLINED
#define LOGTIDY_DETAIL_LIKELY(condition) (condition)
#endif

#ifndef LOGTIDY_DETAIL_GNU
#define LOGTIDY_DETAIL_OUTLINED
#elif defined(__CUDACC__) || defined(__HIP__) // __noinline__ may be a macro.
#define LOGTIDY_DETAIL_OUTLINED __attribute__((__cold__, noinline))
#elif defined(__cplusplus) || defined(__clang__)
#define LOGTIDY_DETAIL_OUTLINED __attribute__((__cold__, __noinline__))
#else
#define LOGTIDY_DETAIL_OUTLINED __attribute__((__cold__))
#endif

// Each library keeps its own functions, so none calls into one that is gone.
#ifdef __cplusplus
#define LOGTIDY_DETAIL_LOCAL LOGTIDY_DETAIL_VISIBILITY("hidden") inline
#else
#define LOGTIDY_DETAIL_LOCAL static inline
#endif

// What a guard calls from the user's function is an ENTRY, which the host's
// compiler is free not to inline. Forcing it is an error where that function
// has a target of its own, as with `__attribute__((target("arch=haswell")))`.
// Only this header's functions call a FAST or a SLOW one. CALLABLE is ENTRY
// without the linkage, for members and static templates.
//
// A device inlines them all. Under -rdc=true, a function that stands alone
// takes its registers with no regard to a kernel's launch bounds.
#define LOGTIDY_DETAIL_FAST                                                    \
  LOGTIDY_DETAIL_ANYWHERE LOGTIDY_DETAIL_INLINED LOGTIDY_DETAIL_LOCAL
#ifdef LOGTIDY_DETAIL_DEVICE
#define LOGTIDY_DETAIL_CALLABLE LOGTIDY_DETAIL_ANYWHERE LOGTIDY_DETAIL_INLINED
#define LOGTIDY_DETAIL_SLOW LOGTIDY_DETAIL_FAST
#else
#define LOGTIDY_DETAIL_CALLABLE LOGTIDY_DETAIL_ANYWHERE
#define LOGTIDY_DETAIL_SLOW                                                    \
  LOGTIDY_DETAIL_ANYWHERE LOGTIDY_DETAIL_OUTLINED LOGTIDY_DETAIL_LOCAL
#endif
#define LOGTIDY_DETAIL_ENTRY LOGTIDY_DETAIL_CALLABLE LOGTIDY_DETAIL_LOCAL

// What else a type of site declares. As a macro's argument, that would be taken
// for the user's own code by clang-tidy.
#define LOGTIDY_DETAIL_BESIDE_logtidy_site()

#ifdef LOGTIDY_DETAIL_GNU
// The site has a scope of its own, so that nested guards shadow nothing.
#define LOGTIDY_DETAIL_GUARD(site_type, keys, claim, ...)                      \
  __extension__({                                                              \
    if (__extension__({                                                        \
          static struct site_type logtidy_here_v2;                             \
          LOGTIDY_DETAIL_BESIDE_##site_type keys claim;                        \
        })) {                                                                  \
      __VA_ARGS__;                                                             \
    }                                                                          \
    (void)0;                                                                   \
  })
#else
#define LOGTIDY_DETAIL_GUARD(site_type, keys, claim, ...)                      \
  do {                                                                         \
    {                                                                          \
      static struct site_type logtidy_here_v2;                                 \
      LOGTIDY_DETAIL_BESIDE_##site_type keys if (!(claim)) break;              \
    }                                                                          \
    __VA_ARGS__;                                                               \
  } while (0)
#endif

// The including file may have a global `count` or `line` already.
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#endif

#ifdef __cplusplus
extern "C++" { // A C header may include this one inside `extern "C"`.
#endif

#if !defined(LOGTIDY_DETAIL_LINUX) && !defined(LOGTIDY_DETAIL_DEVICE)
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#if !defined(LOGTIDY_DETAIL_GNU) && defined(__cplusplus)
#include <atomic>
#elif !defined(LOGTIDY_DETAIL_GNU)
#include <stdatomic.h>
#endif
#endif

// One program may hold several versions of this header. So each name that a
// linker merges ends in the version of the layout that it assumes.
#ifdef __cplusplus
inline namespace logtidy_v2 {
#endif

//===-- State -------------------------------------------------------------===//

typedef unsigned long long logtidy_word;

/// A word that threads share.
#ifdef LOGTIDY_DETAIL_GNU
typedef logtidy_word logtidy_cell __attribute__((__aligned__(8)));
#elif defined(LOGTIDY_DETAIL_DEVICE)
typedef logtidy_word logtidy_cell;
#elif defined(__cplusplus)
typedef std::atomic<logtidy_word> logtidy_cell;
#else
typedef _Atomic logtidy_word logtidy_cell;
#endif

// A site is spent while its stamp is at least the process's epoch, so raising
// the epoch re-arms every site without knowing where any is. Epochs are even.
// In report mode a spent stamp is one less: it fails the inline test, and the
// slow path counts the call.
enum { logtidy_first_epoch = 2, logtidy_epoch_step = 2 };

enum logtidy_mode {
  logtidy_mode_unread,
  logtidy_mode_on,
  logtidy_mode_off,
  logtidy_mode_report
};

/// What report mode tallies: a flag in the lowest bit, and a count above it.
enum logtidy_event { logtidy_was_full = 1, logtidy_held_back = 2 };

struct logtidy_site {
  logtidy_cell stamp;
  // The rest serves report mode.
  logtidy_cell tally;
  logtidy_cell next_reported;
  const char *file;
  int line;
};

#ifdef LOGTIDY_DETAIL_DEVICE
enum { logtidy_bucket_bits = 9 };
#else
// NOLINTNEXTLINE(misc-redundant-expression): the size is the user's to set.
enum { logtidy_bucket_bits = (LOGTIDY_ONCE_KEY_BYTES) > 65536 ? 12 : 9 };
#endif

/// An entry is a link, a stamp, and the words of its key.
enum { logtidy_entry_next, logtidy_entry_stamp, logtidy_entry_key };

/// A hash table that only grows, so readers need no lock. A link is the index
/// of an entry in `cells`, plus one. With the buckets in front, the first
/// key touches two pages.
struct logtidy_keyed_site {
  logtidy_cell buckets[1 << logtidy_bucket_bits];
  struct logtidy_site site;
  logtidy_cell writer; ///< The process that is adding an entry, or zero.
  logtidy_cell used;
  logtidy_cell cells[(LOGTIDY_ONCE_KEY_BYTES) / 8];
};

#ifdef LOGTIDY_DETAIL_DEVICE

//===-- The device's primitives -------------------------------------------===//

// The host's namesakes, below, say what each does. A device has no environment,
// no re-arming and no fork, and NVRTC allows no function or variable of a host.

typedef decltype(sizeof 0) logtidy_size;

#ifdef LOGTIDY_DETAIL_GNU
#define LOGTIDY_DETAIL_LIBC(name) __builtin_##name
#else
#define LOGTIDY_DETAIL_LIBC(name) name
#endif

#ifdef __CUDA_ARCH__
LOGTIDY_DETAIL_FAST logtidy_word logtidy_peek(logtidy_cell *cell) {
  return *static_cast<volatile logtidy_word *>(cell);
}

LOGTIDY_DETAIL_FAST logtidy_word logtidy_load(logtidy_cell *cell) {
#if __CUDA_ARCH__ >= 700
  logtidy_word value;
  asm volatile("ld.acquire.gpu.u64 %0, [%1];"
               : "=l"(value)
               : "l"(cell)
               : "memory");
#else
  const logtidy_word value = logtidy_peek(cell);
  asm volatile("membar.gl;" ::: "memory");
#endif
  return value;
}

LOGTIDY_DETAIL_FAST void logtidy_store(logtidy_cell *cell, logtidy_word value) {
  asm volatile("membar.gl;" ::: "memory");
  *static_cast<volatile logtidy_word *>(cell) = value;
}

LOGTIDY_DETAIL_FAST int
logtidy_replace(logtidy_cell *cell, logtidy_word expected, logtidy_word value) {
  logtidy_word found;
  asm volatile("atom.cas.b64 %0, [%1], %2, %3; membar.gl;"
               : "=l"(found)
               : "l"(cell), "l"(expected), "l"(value)
               : "memory");
  return found == expected;
}

LOGTIDY_DETAIL_FAST logtidy_word logtidy_microseconds() {
  logtidy_word nanoseconds;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(nanoseconds));
  return nanoseconds / 1000;
}
#else // HIP
LOGTIDY_DETAIL_FAST logtidy_word logtidy_peek(logtidy_cell *cell) {
  return __hip_atomic_load(cell, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

LOGTIDY_DETAIL_FAST logtidy_word logtidy_load(logtidy_cell *cell) {
  return __hip_atomic_load(cell, __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_AGENT);
}

LOGTIDY_DETAIL_FAST void logtidy_store(logtidy_cell *cell, logtidy_word value) {
  __hip_atomic_store(cell, value, __ATOMIC_RELEASE, __HIP_MEMORY_SCOPE_AGENT);
}

LOGTIDY_DETAIL_FAST int
logtidy_replace(logtidy_cell *cell, logtidy_word expected, logtidy_word value) {
  return __hip_atomic_compare_exchange_strong(
      cell, &expected, value, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE,
      __HIP_MEMORY_SCOPE_AGENT);
}

// Only the host can ask for this counter's rate. It is usually 100 MHz, and
// where it is less, a period lasts longer.
LOGTIDY_DETAIL_FAST logtidy_word logtidy_microseconds() {
#if __has_builtin(__builtin_readsteadycounter)
  return __builtin_readsteadycounter() / 100;
#elif __has_builtin(__builtin_amdgcn_s_memrealtime)
  return __builtin_amdgcn_s_memrealtime() / 100;
#else
  logtidy_word ticks;
  asm volatile("s_sendmsg_rtn_b64 %0, sendmsg(MSG_RTN_GET_REALTIME)\n"
               "s_waitcnt lgkmcnt(0)"
               : "=s"(ticks));
  return ticks / 100;
#endif
}
#endif

LOGTIDY_DETAIL_FAST logtidy_word logtidy_length(const char *text) {
  logtidy_word size = 0;
  while (text[size])
    ++size;
  return size;
}

LOGTIDY_DETAIL_FAST logtidy_word logtidy_process_id() { return 1; }
LOGTIDY_DETAIL_FAST void logtidy_pause() {}
LOGTIDY_DETAIL_FAST logtidy_word logtidy_epoch() { return logtidy_first_epoch; }

LOGTIDY_DETAIL_FAST int logtidy_is_spent(logtidy_cell *stamp) {
  return logtidy_peek(stamp) >= logtidy_epoch();
}

LOGTIDY_DETAIL_FAST logtidy_word logtidy_current_mode() {
  return logtidy_mode_on;
}

LOGTIDY_DETAIL_FAST void logtidy_tally(logtidy_site *, logtidy_event,
                                       const char *, int) {}

#ifndef __CUDACC_RTC__
// The file's host code is parsed too, though nothing is made of it.
LOGTIDY_DETAIL_LOCAL void logtidy_once_rearm() {}
#endif

#else // LOGTIDY_DETAIL_DEVICE

//===-- The host's primitives: the C library ------------------------------===//

#ifdef LOGTIDY_DETAIL_LINUX
// A libc header would fix the feature-test macros before the including file
// sets them, and declare names that it may use for something else.
typedef __SIZE_TYPE__ logtidy_size;
typedef __UINTPTR_TYPE__ logtidy_address;
struct logtidy_timespec {
  long seconds, nanoseconds;
};
#pragma GCC visibility push(default)
int *logtidy_errno(void) __asm__("__errno_location");
char *logtidy_getenv(const char *) __asm__("getenv");
int logtidy_getpid(void) __asm__("getpid");
int logtidy_usleep(unsigned) __asm__("usleep");
int logtidy_atexit(void (*)(void)) __asm__("atexit");
int logtidy_atfork(void (*)(void), void (*)(void),
                   void (*)(void)) __asm__("pthread_atfork");
int logtidy_dprintf(int, const char *, ...) __asm__("dprintf");
int logtidy_clock_gettime(int, void *) __asm__("clock_gettime");
#pragma GCC visibility pop
#define LOGTIDY_DETAIL_LIBC(name) __builtin_##name
#define LOGTIDY_DETAIL_ERRNO (*logtidy_errno())
#define LOGTIDY_DETAIL_GETENV(name) logtidy_getenv(name)
#define LOGTIDY_DETAIL_PROCESS_ID logtidy_getpid()
#define LOGTIDY_DETAIL_PAUSE() logtidy_usleep(1)
#define LOGTIDY_DETAIL_AT_EXIT(function) logtidy_atexit(function)
#define LOGTIDY_DETAIL_IN_CHILD(function)                                      \
  logtidy_atfork(LOGTIDY_DETAIL_NULL, LOGTIDY_DETAIL_NULL, function)
#define LOGTIDY_DETAIL_PRINT(...) logtidy_dprintf(2, __VA_ARGS__)

LOGTIDY_DETAIL_FAST logtidy_word logtidy_microseconds(void) {
  const int monotonic_clock = 1;
  struct logtidy_timespec now = {0, 0};
  logtidy_clock_gettime(monotonic_clock, &now);
  return LOGTIDY_DETAIL_CAST(logtidy_word,
                             now.seconds * 1000000 + now.nanoseconds / 1000);
}
#else
typedef size_t logtidy_size;
typedef uintptr_t logtidy_address;
#define LOGTIDY_DETAIL_LIBC(name) name
#define LOGTIDY_DETAIL_ERRNO errno
#define LOGTIDY_DETAIL_GETENV(name) getenv(name)
#define LOGTIDY_DETAIL_PROCESS_ID 1
#define LOGTIDY_DETAIL_PAUSE() (void)0
#define LOGTIDY_DETAIL_AT_EXIT(function) atexit(function)
#define LOGTIDY_DETAIL_IN_CHILD(function) (void)(function)
#define LOGTIDY_DETAIL_PRINT(...) fprintf(stderr, __VA_ARGS__)

LOGTIDY_DETAIL_FAST logtidy_word logtidy_microseconds(void) {
  struct timespec now;
  timespec_get(&now, TIME_UTC);
  return LOGTIDY_DETAIL_CAST(logtidy_word,
                             now.tv_sec * 1000000LL + now.tv_nsec / 1000);
}
#endif

LOGTIDY_DETAIL_FAST logtidy_word logtidy_length(const char *text) {
  return LOGTIDY_DETAIL_LIBC(strlen)(text);
}

LOGTIDY_DETAIL_FAST logtidy_word logtidy_process_id(void) {
  return LOGTIDY_DETAIL_CAST(logtidy_word, LOGTIDY_DETAIL_PROCESS_ID);
}

/// Lets another thread run.
LOGTIDY_DETAIL_FAST void logtidy_pause(void) {
  const int saved_errno = LOGTIDY_DETAIL_ERRNO;
  LOGTIDY_DETAIL_PAUSE();
  LOGTIDY_DETAIL_ERRNO = saved_errno;
}

//===-- The host's primitives: atomic cells -------------------------------===//

#ifdef LOGTIDY_DETAIL_GNU
#define LOGTIDY_DETAIL_CELL(value) value
#define LOGTIDY_DETAIL_LOAD(cell, order) __atomic_load_n(cell, __ATOMIC_##order)
#define LOGTIDY_DETAIL_STORE(cell, value)                                      \
  __atomic_store_n(cell, value, __ATOMIC_RELEASE)
#define LOGTIDY_DETAIL_REPLACE(cell, expected, value)                          \
  __atomic_compare_exchange_n(cell, expected, value, 0, __ATOMIC_ACQ_REL,      \
                              __ATOMIC_ACQUIRE)
#else
#ifdef __cplusplus
#define LOGTIDY_DETAIL_CELL(value) {value}
#else
#define LOGTIDY_DETAIL_CELL(value) value
#endif
#define LOGTIDY_DETAIL_LOAD(cell, order) atomic_load(cell)
#define LOGTIDY_DETAIL_STORE(cell, value) atomic_store(cell, value)
#define LOGTIDY_DETAIL_REPLACE(cell, expected, value)                          \
  atomic_compare_exchange_strong(cell, expected, value)
#endif

/// A relaxed load.
LOGTIDY_DETAIL_FAST logtidy_word logtidy_peek(logtidy_cell *cell) {
  return LOGTIDY_DETAIL_LOAD(cell, RELAXED);
}

/// An acquiring load.
LOGTIDY_DETAIL_FAST logtidy_word logtidy_load(logtidy_cell *cell) {
  return LOGTIDY_DETAIL_LOAD(cell, ACQUIRE);
}

/// A releasing store.
LOGTIDY_DETAIL_FAST void logtidy_store(logtidy_cell *cell, logtidy_word value) {
  LOGTIDY_DETAIL_STORE(cell, value);
}

/// Compare and swap; tells whether it swapped.
LOGTIDY_DETAIL_FAST int
logtidy_replace(logtidy_cell *cell, logtidy_word expected, logtidy_word value) {
  return LOGTIDY_DETAIL_REPLACE(cell, &expected, value);
}

/// Empties the cell and returns what it held.
LOGTIDY_DETAIL_LOCAL logtidy_word logtidy_take(logtidy_cell *cell) {
  logtidy_word old = logtidy_peek(cell);
  while (!logtidy_replace(cell, old, 0))
    old = logtidy_peek(cell);
  return old;
}

//===-- The host's primitives: the process --------------------------------===//

struct logtidy_process {
  logtidy_cell epoch;
  logtidy_cell mode;
};

#if LOGTIDY_DETAIL_GCC && defined(__ELF__)
// Under -flto, GCC forgets that a variable is weak, and AddressSanitizer takes
// a library's copy for a rival. It leaves a named section alone.
#define LOGTIDY_DETAIL_MERGED                                                  \
  __attribute__((__weak__, __aligned__(64), __section__(".data.logtidy")))
#elif defined(__GNUC__) && !defined(_WIN32)
#define LOGTIDY_DETAIL_MERGED __attribute__((__weak__, __aligned__(64)))
#else
#define LOGTIDY_DETAIL_MERGED __declspec(selectany)
#endif

// The linker merges these across C and C++ files.
// NOLINTBEGIN(misc-definitions-in-headers): they are weak.
#ifdef __cplusplus
extern "C" {
#endif
extern struct logtidy_process logtidy_process_v1 LOGTIDY_DETAIL_EXPORTED;
LOGTIDY_DETAIL_MERGED struct logtidy_process logtidy_process_v1 = {
    LOGTIDY_DETAIL_CELL(logtidy_first_epoch),
    LOGTIDY_DETAIL_CELL(logtidy_mode_unread)};

/// The sites of this executable or library that have something to report.
extern logtidy_cell logtidy_reported_v2 LOGTIDY_DETAIL_VISIBILITY("hidden");
LOGTIDY_DETAIL_MERGED logtidy_cell logtidy_reported_v2 = LOGTIDY_DETAIL_CELL(0);
#ifdef __cplusplus
}
#endif
// NOLINTEND(misc-definitions-in-headers)

LOGTIDY_DETAIL_FAST logtidy_word logtidy_epoch(void) {
  return logtidy_peek(&logtidy_process_v1.epoch);
}

/// Lets every site in host code run once more, and has LOGTIDY_ONCE read from
/// the environment again.
LOGTIDY_DETAIL_LOCAL void logtidy_once_rearm(void) {
  logtidy_word old;
  logtidy_store(&logtidy_process_v1.mode, logtidy_mode_unread);
  do
    old = logtidy_epoch();
  while (!logtidy_replace(&logtidy_process_v1.epoch, old,
                          old + logtidy_epoch_step));
}

LOGTIDY_DETAIL_FAST int logtidy_is_spent(logtidy_cell *stamp) {
#if defined(LOGTIDY_DETAIL_GNU) && defined(__x86_64__) &&                      \
    defined(__GCC_ASM_FLAG_OUTPUTS__) && !defined(__CUDACC__)
  // Compilers do not fold an atomic load into a comparison. Doing it for them
  // pays for the load of the epoch's address in a shared library.
  int spent;
  __asm__ __volatile__("cmp {%2, %1|%1, %2}"
                       : "=@ccae"(spent)
                       : "m"(*stamp), "r"(logtidy_epoch()));
  return spent;
#else
  return logtidy_peek(stamp) >= logtidy_epoch();
#endif
}

/// Whether `text` is `word`, a word in lower case, in any case and any locale.
LOGTIDY_DETAIL_LOCAL int logtidy_spells(const char *text, const char *word) {
  for (; *word; ++text, ++word)
    if (*text != *word && *text != *word - 'a' + 'A')
      return 0;
  return !*text;
}

LOGTIDY_DETAIL_OUTLINED LOGTIDY_DETAIL_LOCAL logtidy_word
logtidy_read_mode(void) {
  const int saved_errno = LOGTIDY_DETAIL_ERRNO;
  const char *text = LOGTIDY_DETAIL_GETENV("LOGTIDY_ONCE");
  logtidy_word mode = logtidy_mode_on;
  int known = 1;
  if (text && *text) {
    if (logtidy_spells(text, "off"))
      mode = logtidy_mode_off;
    else if (logtidy_spells(text, "report"))
      mode = logtidy_mode_report;
    else
      known = logtidy_spells(text, "on");
  }
  if (logtidy_replace(&logtidy_process_v1.mode, logtidy_mode_unread, mode) &&
      !known)
    LOGTIDY_DETAIL_PRINT(
        "logtidy: ignoring LOGTIDY_ONCE=%s: expected on, off or report\n",
        text);
  LOGTIDY_DETAIL_ERRNO = saved_errno;
  return mode;
}

LOGTIDY_DETAIL_FAST logtidy_word logtidy_current_mode(void) {
  const logtidy_word mode = logtidy_peek(&logtidy_process_v1.mode);
  return mode == logtidy_mode_unread ? logtidy_read_mode() : mode;
}

//===-- The host's primitives: report mode --------------------------------===//

// A site is on its library's list while its tally is above zero, and an exit
// handler is pending while the list is not empty. So a library reports as it is
// unloaded, and a call from a late destructor is still reported.

LOGTIDY_DETAIL_LOCAL void logtidy_drain_report(int print) {
  logtidy_word next = logtidy_take(&logtidy_reported_v2);
  while (next) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a cell holds only words.
    struct logtidy_site *site = LOGTIDY_DETAIL_PUN(
        struct logtidy_site *, LOGTIDY_DETAIL_CAST(logtidy_address, next));
    // Once the tally is taken, another thread may list the site anew.
    const char *file = site->file;
    const int line = site->line;
    logtidy_word tally;
    next = logtidy_load(&site->next_reported);
    tally = logtidy_take(&site->tally);
    if (print && tally >= logtidy_held_back)
      LOGTIDY_DETAIL_PRINT("logtidy: %s:%d: held back %llu\n", file, line,
                           tally / logtidy_held_back);
    if (print && tally & logtidy_was_full)
      LOGTIDY_DETAIL_PRINT("logtidy: %s:%d: was full, so new keys printed "
                           "every time; raise LOGTIDY_ONCE_KEY_BYTES\n",
                           file, line);
  }
}

LOGTIDY_DETAIL_LOCAL void logtidy_print_report(void) {
  logtidy_drain_report(1);
}
LOGTIDY_DETAIL_LOCAL void logtidy_drop_report(void) { logtidy_drain_report(0); }

/// Notes an event for the report.
LOGTIDY_DETAIL_SLOW void logtidy_tally(struct logtidy_site *site,
                                       enum logtidy_event event,
                                       const char *file, int line) {
  logtidy_word old, head;
  do
    old = logtidy_peek(&site->tally);
  while (!logtidy_replace(&site->tally, old,
                          event == logtidy_was_full ? old | logtidy_was_full
                                                    : old + logtidy_held_back));
  if (old != 0)
    return;
  site->file = file;
  site->line = line;
  do {
    head = logtidy_peek(&logtidy_reported_v2);
    logtidy_store(&site->next_reported, head);
  } while (!logtidy_replace(&logtidy_reported_v2, head,
                            LOGTIDY_DETAIL_PUN(logtidy_address, site)));
  if (head == 0) {
    const int saved_errno = LOGTIDY_DETAIL_ERRNO;
    LOGTIDY_DETAIL_AT_EXIT(logtidy_print_report);
    // What the parent held back is the parent's to report.
    LOGTIDY_DETAIL_IN_CHILD(logtidy_drop_report);
    LOGTIDY_DETAIL_ERRNO = saved_errno;
  }
}

#endif // LOGTIDY_DETAIL_DEVICE

//===-- Once --------------------------------------------------------------===//

/// Tells whether this call is the one that spends `stamp`.
LOGTIDY_DETAIL_SLOW int logtidy_spend(struct logtidy_site *site,
                                      logtidy_cell *stamp, const char *file,
                                      int line) {
  const logtidy_word epoch = logtidy_epoch();
  const logtidy_word mode = logtidy_current_mode();
  const logtidy_word spent = mode == logtidy_mode_report ? epoch - 1 : epoch;
  logtidy_word old;
  if (mode == logtidy_mode_off)
    return 1;
  while ((old = logtidy_peek(stamp)) < epoch - 1)
    if (logtidy_replace(stamp, old, spent))
      return 1;
  if (mode == logtidy_mode_report)
    logtidy_tally(site, logtidy_held_back, file, line);
  return 0;
}

LOGTIDY_DETAIL_ENTRY int logtidy_claim(struct logtidy_site *site,
                                       const char *file, int line) {
  if (LOGTIDY_DETAIL_LIKELY(logtidy_is_spent(&site->stamp)))
    return 0;
  return logtidy_spend(site, &site->stamp, file, line);
}

//===-- At a rate ---------------------------------------------------------===//

// Here the stamp packs the epoch's low 16 bits above 48 bits of microseconds,
// so that one compare-and-swap picks the one thread that prints.
LOGTIDY_DETAIL_ENTRY int logtidy_claim_period(struct logtidy_site *site,
                                              long long milliseconds,
                                              const char *file, int line) {
  const logtidy_word time_mask = (1ULL << 48) - 1;
  const logtidy_word mode = logtidy_current_mode();
  logtidy_word last, now;
  if (mode == logtidy_mode_off || milliseconds <= 0)
    return 1;
  // The clock is read second, so it is never behind the stamp.
  last = logtidy_load(&site->stamp);
  now = (logtidy_epoch() | 1) << 48 | (logtidy_microseconds() & time_mask);
  if (((now ^ last) > time_mask ||
       ((now - last) & time_mask) / 1000 >=
           LOGTIDY_DETAIL_CAST(logtidy_word, milliseconds)) &&
      logtidy_replace(&site->stamp, last, now))
    return 1;
  if (mode == logtidy_mode_report)
    logtidy_tally(site, logtidy_held_back, file, line);
  return 0;
}

//===-- Once per key ------------------------------------------------------===//

/// One value of a key. A site's fields have the same types on every pass, so
/// two keys are equal exactly when their sequences of words are.
struct logtidy_field {
  logtidy_word head;       ///< A scalar's first bytes, or a range's size.
  logtidy_word tail_bytes; ///< How many bytes follow the head.
  const char *text;        ///< They are here for a string or other range,
  logtidy_word high;       ///< and here for a scalar wider than a word.
};

/// The word that starts `offset` bytes after the head. Fewer than 8 bytes are
/// read in pieces that may overlap, which is exact: the head says how many.
LOGTIDY_DETAIL_FAST logtidy_word
logtidy_tail_word(const struct logtidy_field *field, logtidy_word offset) {
  const logtidy_word left = field->tail_bytes - offset;
  const unsigned char *bytes;
  logtidy_word word;
  unsigned low, high;
  if (!field->text)
    return field->high;
  bytes = LOGTIDY_DETAIL_PUN(const unsigned char *, field->text) + offset;
  if (LOGTIDY_DETAIL_LIKELY(left >= 8)) {
    LOGTIDY_DETAIL_LIBC(memcpy)(&word, bytes, 8);
    return word;
  }
  if (left >= 4) {
    LOGTIDY_DETAIL_LIBC(memcpy)(&low, bytes, 4);
    LOGTIDY_DETAIL_LIBC(memcpy)(&high, bytes + left - 4, 4);
    word = high;
    return word << 32 | low;
  }
  word = bytes[0];
  if (left == 1)
    return word;
  return (word << 8 | bytes[left / 2]) << 8 | bytes[left - 1];
}

LOGTIDY_DETAIL_FAST logtidy_cell *
logtidy_bucket(struct logtidy_keyed_site *table,
               const struct logtidy_field *key, unsigned count) {
  const logtidy_word golden_ratio = 0x9e3779b97f4a7c15ULL;
  logtidy_word hash = 0, offset;
  unsigned i;
  LOGTIDY_DETAIL_UNROLL
  for (i = 0; i < count; ++i) {
    hash = (hash ^ key[i].head) * golden_ratio;
    for (offset = 0; offset < key[i].tail_bytes; offset += 8)
      hash = (hash ^ logtidy_tail_word(&key[i], offset)) * golden_ratio;
  }
  return &table->buckets[hash >> (64 - logtidy_bucket_bits)];
}

LOGTIDY_DETAIL_FAST int logtidy_is_key(logtidy_cell *stored,
                                       const struct logtidy_field *key,
                                       unsigned count) {
  logtidy_word offset;
  unsigned i;
  LOGTIDY_DETAIL_UNROLL
  for (i = 0; i < count; ++i) {
    if (logtidy_peek(stored++) != key[i].head)
      return 0;
    for (offset = 0; offset < key[i].tail_bytes; offset += 8)
      if (logtidy_peek(stored++) != logtidy_tail_word(&key[i], offset))
        return 0;
  }
  return 1;
}

/// The key's stamp, or null if the key is new.
LOGTIDY_DETAIL_FAST logtidy_cell *logtidy_find(struct logtidy_keyed_site *table,
                                               const struct logtidy_field *key,
                                               unsigned count) {
  logtidy_word link = logtidy_load(logtidy_bucket(table, key, count));
  while (link) {
    logtidy_cell *entry = &table->cells[link - 1];
    if (LOGTIDY_DETAIL_LIKELY(
            logtidy_is_key(entry + logtidy_entry_key, key, count)))
      return entry + logtidy_entry_stamp;
    link = logtidy_peek(entry + logtidy_entry_next);
  }
  return LOGTIDY_DETAIL_NULL;
}

/// Adds an entry of `size` cells; the caller is the table's writer. Room is
/// taken first and the entry linked last, so a fork can interrupt any step.
LOGTIDY_DETAIL_SLOW void logtidy_append(struct logtidy_keyed_site *table,
                                        const struct logtidy_field *key,
                                        unsigned count, logtidy_word size) {
  logtidy_cell *bucket = logtidy_bucket(table, key, count);
  const logtidy_word start = logtidy_peek(&table->used);
  logtidy_cell *cell = &table->cells[start + logtidy_entry_key];
  logtidy_word offset;
  unsigned i;
  logtidy_store(&table->used, start + size);
  logtidy_store(&table->cells[start + logtidy_entry_next],
                logtidy_peek(bucket));
  for (i = 0; i < count; ++i) {
    logtidy_store(cell++, key[i].head);
    for (offset = 0; offset < key[i].tail_bytes; offset += 8)
      logtidy_store(cell++, logtidy_tail_word(&key[i], offset));
  }
  logtidy_store(bucket, start + 1);
}

/// Pauses, and tells whether to go on waiting. The writer may be this very
/// thread, under a signal handler, or a GPU's thread that is masked off until
/// this one moves on: after a second, it is better to print.
LOGTIDY_DETAIL_SLOW int logtidy_await_writer(logtidy_word *since) {
  const logtidy_word now = logtidy_microseconds();
  if (!*since)
    *since = now;
  logtidy_pause();
  return now - *since < 1000000;
}

LOGTIDY_DETAIL_FAST int logtidy_has_room(struct logtidy_keyed_site *table,
                                         logtidy_word size) {
  return logtidy_load(&table->used) + size <= (LOGTIDY_ONCE_KEY_BYTES) / 8;
}

/// The key's stamp, added if need be, or null if it cannot be remembered.
LOGTIDY_DETAIL_SLOW logtidy_cell *
logtidy_find_or_add(struct logtidy_keyed_site *table,
                    const struct logtidy_field *key, unsigned count,
                    logtidy_word size) {
  logtidy_word waiting_since = 0, self;
  for (;;) {
    // Read in this order, "full and no writer" means that the key is not on
    // its way into the last free cells.
    const int had_room = logtidy_has_room(table, size);
    const logtidy_word writer = logtidy_load(&table->writer);
    logtidy_cell *stamp = logtidy_find(table, key, count);
    if (stamp || (!had_room && !writer))
      return stamp;
    // A writer in another process is a thread that a fork left behind.
    self = logtidy_process_id();
    if (writer != self && logtidy_replace(&table->writer, writer, self)) {
      if (!logtidy_find(table, key, count) && logtidy_has_room(table, size))
        logtidy_append(table, key, count, size);
      logtidy_store(&table->writer, 0);
    } else if (!logtidy_await_writer(&waiting_since)) {
      return LOGTIDY_DETAIL_NULL;
    }
  }
}

LOGTIDY_DETAIL_SLOW int logtidy_spend_key(struct logtidy_keyed_site *table,
                                          const struct logtidy_field *key,
                                          unsigned count, const char *file,
                                          int line) {
  const logtidy_word mode = logtidy_current_mode();
  logtidy_word size = logtidy_entry_key;
  logtidy_cell *stamp;
  unsigned i;
  if (mode == logtidy_mode_off)
    return 1;
  for (i = 0; i < count; ++i)
    size += 1 + (key[i].tail_bytes + 7) / 8;
  stamp = logtidy_find_or_add(table, key, count, size);
  if (stamp)
    return logtidy_spend(&table->site, stamp, file, line);
  if (mode == logtidy_mode_report && !logtidy_has_room(table, size))
    logtidy_tally(&table->site, logtidy_was_full, file, line);
  return 1;
}

/// `spare` has room for `count` fields. The slow path gets its copy of the key
/// there, which lets the fast path keep the key in registers.
LOGTIDY_DETAIL_FAST int logtidy_claim_key(struct logtidy_keyed_site *table,
                                          const struct logtidy_field *key,
                                          struct logtidy_field *spare,
                                          unsigned count, const char *file,
                                          int line) {
  logtidy_cell *stamp = logtidy_find(table, key, count);
  unsigned i;
  if (LOGTIDY_DETAIL_LIKELY(stamp && logtidy_is_spent(stamp)))
    return 0;
  LOGTIDY_DETAIL_UNROLL
  for (i = 0; i < count; ++i)
    spare[i] = key[i];
  return logtidy_spend_key(table, spare, count, file, line);
}

//===-- Values as keys ----------------------------------------------------===//

LOGTIDY_DETAIL_ENTRY struct logtidy_field
logtidy_bits_field(const void *value, logtidy_size size) {
  struct logtidy_field field = {0, 0, LOGTIDY_DETAIL_NULL, 0};
  logtidy_word words[2] = {0, 0};
  LOGTIDY_DETAIL_LIBC(memcpy)(words, value, size);
  field.head = words[0];
  field.high = words[1];
  field.tail_bytes = size > 8 ? 8 : 0;
  return field;
}

// The x87 format fills 10 of a long double's bytes; the rest are arbitrary.
#if defined(__LDBL_MANT_DIG__) && __LDBL_MANT_DIG__ == 64 &&                   \
    !defined(LOGTIDY_DETAIL_DEVICE)
#define LOGTIDY_DETAIL_LONG_DOUBLE_BYTES(size) ((void)(size), 10)
#else
#define LOGTIDY_DETAIL_LONG_DOUBLE_BYTES(size) (size)
#endif

LOGTIDY_DETAIL_ENTRY struct logtidy_field
logtidy_long_double_field(const void *value, logtidy_size size) {
  return logtidy_bits_field(value, LOGTIDY_DETAIL_LONG_DOUBLE_BYTES(size));
}

LOGTIDY_DETAIL_FAST struct logtidy_field logtidy_text_field(const char *text,
                                                            logtidy_word size) {
  struct logtidy_field field = {0, 0, LOGTIDY_DETAIL_NULL, 0};
#if LOGTIDY_DETAIL_GCC
  // GCC must not know the object. Given `half ? "f16" : "float"`, it warns of
  // reading whole words, which is done only for a longer string.
  __asm__("" : "+r"(text));
#endif
  field.head = field.tail_bytes = size;
  field.text = text;
  return field;
}

LOGTIDY_DETAIL_FAST struct logtidy_field
logtidy_c_string_field(const char *text) {
  const struct logtidy_field null = {~0ULL, 0, LOGTIDY_DETAIL_NULL, 0};
  return text ? logtidy_text_field(text, logtidy_length(text)) : null;
}

#ifdef __cplusplus
} // namespace logtidy_v2

//===-- Keys in C++ -------------------------------------------------------===//

namespace logtidy {
namespace detail {

template <bool Condition, class WellFormed = void> struct require {};
template <class WellFormed> struct require<true, WellFormed> {
  using type = int;
};

template <class Type> LOGTIDY_DETAIL_ANYWHERE const Type &some();

// Only integers have `%`. Two of them are equal exactly when their bytes are.
template <class Integer,
          typename require<!__is_class(Integer) && !__is_union(Integer),
                           decltype(Integer() % 2)>::type = 0>
LOGTIDY_DETAIL_ANYWHERE int require_integers(const Integer *);

/// Whether `data()` and `size()` give integers, as a string's or a shape's do.
template <class Type, class = int> struct is_range {
  static const bool value = false;
};
template <class Type>
struct is_range<Type, decltype(static_cast<void>(static_cast<logtidy_word>(
                                   some<Type>().size())),
                               require_integers(some<Type>().data()))> {
  static const bool value = __is_class(Type);
};

// GCC takes passing a pointer to const for a read, and warns if the memory is
// fresh from malloc. Such a key has a constructor that promises not to read.
template <class Scalar> struct seems_read {
  static const bool value = false;
};
#if LOGTIDY_DETAIL_GCC >= 11
template <class Object> struct seems_read<const Object *> {
  static const bool value = true;
};
#endif

#define LOGTIDY_DETAIL_NO_KEY                                                  \
  "logtidy: a key must be a number, an enumerator, a string, a pointer or a "  \
  "contiguous range of integers; list the members that the message prints"

/// Converts any value that can be part of a key. Scalars come by value, which
/// admits bit-fields, and constants that have no definition.
class LOGTIDY_DETAIL_VISIBILITY("hidden") key_field {
public:
  template <class Scalar,
            typename require<!__is_class(Scalar) && !__is_union(Scalar) &&
                             !seems_read<Scalar>::value>::type = 0>
  LOGTIDY_DETAIL_CALLABLE key_field(Scalar value)
      // NOLINTNEXTLINE(bugprone-sizeof-expression): a pointer's own bits.
      : field_(logtidy_bits_field(&value, sizeof(Scalar))) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression)
    static_assert(sizeof(Scalar) <= 16, LOGTIDY_DETAIL_NO_KEY);
  }

#if LOGTIDY_DETAIL_GCC >= 11
  __attribute__((__access__(__none__, 2)))
  key_field(const volatile void *address)
      : field_(logtidy_bits_field(&address, sizeof address)) {}
#endif

#ifdef __NVCC__
#pragma nv_exec_check_disable
#endif
  template <class Range, typename require<is_range<Range>::value>::type = 0>
  LOGTIDY_DETAIL_CALLABLE key_field(const Range &range)
      : field_(logtidy_text_field(reinterpret_cast<const char *>(range.data()),
                                  static_cast<logtidy_word>(range.size()) *
                                      sizeof *range.data())) {}

  /// Any other class draws one error, not a list of these constructors.
  template <class Other,
            typename require<(__is_class(Other) || __is_union(Other)) &&
                             !is_range<Other>::value>::type = 0>
  LOGTIDY_DETAIL_CALLABLE key_field(const Other &) : field_() {
    static_assert(is_range<Other>::value, LOGTIDY_DETAIL_NO_KEY);
  }

  LOGTIDY_DETAIL_CALLABLE key_field(const char *text)
      : field_(logtidy_c_string_field(text)) {}
  LOGTIDY_DETAIL_CALLABLE key_field(char *text)
      : field_(logtidy_c_string_field(text)) {}
  LOGTIDY_DETAIL_CALLABLE key_field(decltype(nullptr)) : field_() {}
  // Device code has no long double.
#ifndef __CUDACC_RTC__
  key_field(long double value)
      : field_(logtidy_long_double_field(&value, sizeof value)) {}
#endif

  LOGTIDY_DETAIL_ANYWHERE LOGTIDY_DETAIL_INLINED logtidy_field get() const {
    return field_;
  }

private:
  logtidy_field field_;
};

// Compilers inline a static function that has one caller, whatever its size. So
// each site gets an entry of its own, which GCC must not merge, by giving a
// local type as `Tag` or as `Site`.
#if LOGTIDY_DETAIL_GCC >= 5
#define LOGTIDY_DETAIL_SITE_ENTRY __attribute__((__no_icf__)) static inline
#else
#define LOGTIDY_DETAIL_SITE_ENTRY LOGTIDY_DETAIL_CALLABLE static inline
#endif

template <class Tag = void, class Site, logtidy_size Count>
LOGTIDY_DETAIL_SITE_ENTRY int claim_key(Site *table,
                                        const key_field (&values)[Count],
                                        const char *file, int line) {
  logtidy_field key[Count], spare[Count];
  LOGTIDY_DETAIL_UNROLL
  for (logtidy_size i = 0; i < Count; ++i)
    key[i] = values[i].get();
  return logtidy_claim_key(table, key, spare, Count, file, line);
}

} // namespace detail
} // namespace logtidy
} // extern "C++"

#define LOGTIDY_DETAIL_BESIDE_logtidy_keyed_site(...) struct logtidy_this_site;

// One full expression, so that a temporary string outlives its use as a key.
#define LOGTIDY_DETAIL_CLAIM_KEY(...)                                          \
  ::logtidy::detail::claim_key<logtidy_this_site>(                             \
      &logtidy_here_v2, {__VA_ARGS__}, __FILE__, __LINE__)

#else

//===-- Keys in C ---------------------------------------------------------===//

LOGTIDY_DETAIL_ENTRY struct logtidy_field
logtidy_char_pointer_field(const void *value, logtidy_size size) {
  const char *text;
  LOGTIDY_DETAIL_LIBC(memcpy)(&text, value, size);
  return logtidy_c_string_field(text);
}

// C has one entry for all keyed sites, and it is only quick once inlined.
#if defined(LOGTIDY_DETAIL_GNU) && defined(__clang__)
// Clang can force that into any function. It compares the two targets only
// where a call names its callee.
#define LOGTIDY_DETAIL_SHARED_ENTRY LOGTIDY_DETAIL_FAST
#define LOGTIDY_DETAIL_CALLEE(function) (1 ? (function) : 0)
#else
#define LOGTIDY_DETAIL_SHARED_ENTRY LOGTIDY_DETAIL_ENTRY
#define LOGTIDY_DETAIL_CALLEE(function) function
#endif

#if LOGTIDY_DETAIL_GCC && defined(__OPTIMIZE__)
/// Serves where the entry is not inlined.
__attribute__((__noinline__, __unused__)) static int
logtidy_claim_any_fields(struct logtidy_keyed_site *table,
                         const struct logtidy_field *key, unsigned count,
                         const char *file, int line) {
  logtidy_cell *stamp = logtidy_find(table, key, count);
  if (stamp && logtidy_is_spent(stamp))
    return 0;
  return logtidy_spend_key(table, key, count, file, line);
}
#endif

LOGTIDY_DETAIL_SHARED_ENTRY int logtidy_claim_fields(
    struct logtidy_keyed_site *table, const struct logtidy_field *key,
    struct logtidy_field *spare, unsigned count, const char *file, int line) {
#if LOGTIDY_DETAIL_GCC && defined(__OPTIMIZE__)
  // Asking this makes GCC inline a larger function than it otherwise would.
  if (!__builtin_constant_p(count))
    return logtidy_claim_any_fields(table, key, count, file, line);
#endif
  return logtidy_claim_key(table, key, spare, count, file, line);
}

// The spare key is the caller's: GCC does not inline a large stack frame.
#define LOGTIDY_DETAIL_BESIDE_logtidy_keyed_site(...)                          \
  struct logtidy_field logtidy_spare[LOGTIDY_DETAIL_COUNT(__VA_ARGS__)];

// Before C11, libc may replace _Static_assert with a macro that drops the text.
#if defined(__STDC_VERSION__) && __STDC_VERSION__ >= 201112L
#define LOGTIDY_DETAIL_ASSERT_KEY(condition)                                   \
  _Static_assert(condition,                                                    \
                 "logtidy: a key must be a number, an enumerator, a string "   \
                 "or a pointer; list the members that the message prints")
#else
#define LOGTIDY_DETAIL_ASSERT_KEY(condition)                                   \
  __attribute__((__unused__)) typedef char                                     \
      a_key_must_be_a_number_a_string_or_a_pointer[(condition) ? 1 : -1]
#endif

// A struct (12) or a union (13) is replaced, so that it draws no second error.
// The built-in would promote a float, and draw a warning.
#ifdef LOGTIDY_DETAIL_GNU
#define LOGTIDY_DETAIL_NO_FLOAT(value)                                         \
  _Generic((value), float: 0, default: (value))
#define LOGTIDY_DETAIL_IS_SCALAR(value)                                        \
  (__builtin_classify_type(LOGTIDY_DETAIL_NO_FLOAT(value)) / 2 != 6)
#define LOGTIDY_DETAIL_SCALAR(value)                                           \
  __builtin_choose_expr(LOGTIDY_DETAIL_IS_SCALAR(value), (value), 0)
#define LOGTIDY_DETAIL_CHECK(type, value)                                      \
  ({                                                                           \
    LOGTIDY_DETAIL_ASSERT_KEY(LOGTIDY_DETAIL_IS_SCALAR(value) &&               \
                              sizeof(type) <= 16);                             \
  })
#else
#define LOGTIDY_DETAIL_SCALAR(value) (value)
#define LOGTIDY_DETAIL_CHECK(type, value) (void)0
#endif

// The conditional decays an array and promotes a bit-field.
#define LOGTIDY_DETAIL_FIELD(value)                                            \
  LOGTIDY_DETAIL_TYPED_FIELD(__typeof__(1 ? LOGTIDY_DETAIL_SCALAR(value) : 0), \
                             value)
#define LOGTIDY_DETAIL_TYPED_FIELD(type, value)                                \
  _Generic((LOGTIDY_DETAIL_CHECK(type, value), (type *)0),                     \
      char **: logtidy_char_pointer_field,                                     \
      const char **: logtidy_char_pointer_field,                               \
      long double *: logtidy_long_double_field,                                \
      default: logtidy_bits_field)(&(type){LOGTIDY_DETAIL_SCALAR(value)},      \
                                   sizeof(type))

// clang-format off
#define LOGTIDY_DETAIL_1(a) LOGTIDY_DETAIL_FIELD(a)
#define LOGTIDY_DETAIL_2(a, ...) LOGTIDY_DETAIL_1(a), LOGTIDY_DETAIL_1(__VA_ARGS__)
#define LOGTIDY_DETAIL_3(a, ...) LOGTIDY_DETAIL_1(a), LOGTIDY_DETAIL_2(__VA_ARGS__)
#define LOGTIDY_DETAIL_4(a, ...) LOGTIDY_DETAIL_1(a), LOGTIDY_DETAIL_3(__VA_ARGS__)
#define LOGTIDY_DETAIL_5(a, ...) LOGTIDY_DETAIL_1(a), LOGTIDY_DETAIL_4(__VA_ARGS__)
#define LOGTIDY_DETAIL_6(a, ...) LOGTIDY_DETAIL_1(a), LOGTIDY_DETAIL_5(__VA_ARGS__)
#define LOGTIDY_DETAIL_7(a, ...) LOGTIDY_DETAIL_1(a), LOGTIDY_DETAIL_6(__VA_ARGS__)
#define LOGTIDY_DETAIL_8(a, ...) LOGTIDY_DETAIL_1(a), LOGTIDY_DETAIL_7(__VA_ARGS__)
#define LOGTIDY_DETAIL_9(a, ...) LOGTIDY_DETAIL_1(a), LOGTIDY_DETAIL_8(__VA_ARGS__)
#define LOGTIDY_DETAIL_10(a, ...) LOGTIDY_DETAIL_1(a), LOGTIDY_DETAIL_9(__VA_ARGS__)
#define LOGTIDY_DETAIL_11(a, ...) LOGTIDY_DETAIL_1(a), LOGTIDY_DETAIL_10(__VA_ARGS__)
#define LOGTIDY_DETAIL_12(a, ...) LOGTIDY_DETAIL_1(a), LOGTIDY_DETAIL_11(__VA_ARGS__)
#define LOGTIDY_DETAIL_13(a, ...) LOGTIDY_DETAIL_1(a), LOGTIDY_DETAIL_12(__VA_ARGS__)
#define LOGTIDY_DETAIL_14(a, ...) LOGTIDY_DETAIL_1(a), LOGTIDY_DETAIL_13(__VA_ARGS__)
#define LOGTIDY_DETAIL_15(a, ...) LOGTIDY_DETAIL_1(a), LOGTIDY_DETAIL_14(__VA_ARGS__)
#define LOGTIDY_DETAIL_16(a, ...) LOGTIDY_DETAIL_1(a), LOGTIDY_DETAIL_15(__VA_ARGS__)
#define LOGTIDY_DETAIL_17TH(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, ...) q
// clang-format on

#define LOGTIDY_DETAIL_COUNT(...)                                              \
  LOGTIDY_DETAIL_17TH(__VA_ARGS__, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5,  \
                      4, 3, 2, 1, 0)
#define LOGTIDY_DETAIL_CLAIM_KEY(...)                                          \
  LOGTIDY_DETAIL_CLAIM_COUNTED(LOGTIDY_DETAIL_COUNT(__VA_ARGS__), __VA_ARGS__)
#define LOGTIDY_DETAIL_CLAIM_COUNTED(count, ...)                               \
  LOGTIDY_DETAIL_CLAIM_FIELDS(count, __VA_ARGS__)
#define LOGTIDY_DETAIL_CLAIM_FIELDS(count, ...)                                \
  LOGTIDY_DETAIL_CALLEE(logtidy_claim_fields)(                                 \
      &logtidy_here_v2,                                                        \
      (const struct logtidy_field[]){LOGTIDY_DETAIL_##count(__VA_ARGS__)},     \
      logtidy_spare, count, __FILE__, __LINE__)

#endif // __cplusplus

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

// NOLINTEND(modernize-*)

#endif // LOGTIDY_ONCE_H
