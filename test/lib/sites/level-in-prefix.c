// A macro has the level that it prints in front of the message.
// RUN: logtidy sites %s -- | FileCheck %s
#include <stdio.h>
#define SAY_E(...) do { printf("[ERR: codec][%d] ", __LINE__); printf(__VA_ARGS__); } while (0)
#define SAY(...) do { printf("[codec info][%d] ", __LINE__); printf(__VA_ARGS__); } while (0)

void start(int rate) {
  if (rate < 0)
    SAY_E("the rate is %d\n", rate); // CHECK: :[[@LINE]]:5: {{.*}} SAY_E, ERROR
  if (rate > 0)
    SAY("the rate is %d\n", rate); // CHECK: :[[@LINE]]:5: {{.*}} SAY, no level
}
