// An argument that a macro drops in every build need not be declared.
// RUN: %tidy --checks=-*,logtidy-out-of-scope %s -- | %filecheck %s
#include <stdio.h>

#ifdef TRACING
#define TRACE_TOKEN(title, kind, where) fprintf(stderr, "%s %d\n", title, kind)
#else
#define TRACE_TOKEN(title, kind, where)
#endif

void shift(int kind) {
  TRACE_TOKEN("token", kind, position);
  TRACE_TOKEN("token", symbol, position);
  // CHECK: :[[@LINE-1]]:3: warning: 'symbol' is logged but not declared
}
