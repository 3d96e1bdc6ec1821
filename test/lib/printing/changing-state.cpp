// However a wrapper comes by a value that may change, its fix goes on a note. The last
// wrapper of each group does the same with constants, and its fix is safe.
// RUN: %tidy %checks %s -- -std=c++17 %runtime | FileCheck %s --implicit-check-not='check the fix'
#include <cstdio>
#include <cstring>
#include <iomanip>
#include <iostream>
#include <utility>

struct Context { int rank; };
extern Context context;
extern int depth, log_level;
static int sessions;
struct Session { int id = ++sessions; };
struct Column { const int *value; };
static const int seven = 7;
static const Column moving[] = {{&depth}}, still[] = {{&seven}};
struct Description { const char *phase; };
extern const Description described;

static void warn_copied(const char *m) { Context c; c = context; fprintf(stderr, "%d %s\n", c.rank, m); }
static void warn_bytes(const char *m) { Context c; memcpy(&c, &context, sizeof c); fprintf(stderr, "%d %s\n", c.rank, m); }
static void warn_paired(const char *m) { std::pair<int, int> p(depth, 0); fprintf(stderr, "%d %s\n", p.first, m); }
static void warn_built(const char *m) { Context c = {seven}; fprintf(stderr, "%d %s\n", c.rank, m); }

static void warn_padded(const char *m) { char pad[9] = {}; memset(pad, ' ', depth); fprintf(stderr, "%s%s\n", pad, m); }
static void warn_wide(const char *m) { std::cerr << std::setw(depth) << "" << m << '\n'; }
static void warn_nested(const char *m) { fprintf(stderr, "%*s%s\n", log_level, "", m); }
static void warn_even(const char *m) { std::cerr << std::setw(seven) << "" << m << '\n'; }

static void warn_moving(const char *m) { fprintf(stderr, "%d %s\n", *moving[0].value, m); }
static void warn_described(const char *m) { fprintf(stderr, "%s %s\n", described.phase, m); }
static void warn_counted(const char *m) { fprintf(stderr, "%d %s\n", sessions, m); }
static void warn_still(const char *m) { fprintf(stderr, "%d %s\n", *still[0].value, m); }

void forward(bool slow) {
  if (slow) warn_copied("fusion is unavailable");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: 'operator=' is not shown
  if (slow) warn_bytes("tiling is unavailable");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: 'warn_bytes' copies an object
  if (slow) warn_paired("paging is unavailable");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: 'warn_paired' prints 'depth'
  if (slow) warn_built("packing is unavailable");
  // CHECK: :[[@LINE-1]]:13: warning:

  if (slow) warn_padded("caching is unavailable");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: 'warn_padded' prints 'depth'
  if (slow) warn_wide("pinning is unavailable");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: 'warn_wide' prints 'depth'
  if (slow) warn_nested("sorting is unavailable");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: 'warn_nested' prints 'log_level'
  if (slow) warn_even("hashing is unavailable");
  // CHECK: :[[@LINE-1]]:13: warning:

  if (slow) warn_moving("batching is unavailable");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: 'warn_moving' prints 'value'
  if (slow) warn_described("sharding is unavailable");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: 'warn_described' prints 'phase'
  if (slow) warn_counted("pruning is unavailable");
  // CHECK: :[[@LINE-1]]:13: note: check the fix first: 'warn_counted' prints 'sessions'
  if (slow) warn_still("folding is unavailable");
  // CHECK: :[[@LINE-1]]:13: warning:
}
