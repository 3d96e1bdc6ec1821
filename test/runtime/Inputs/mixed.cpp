// Compiled once with each header.

#include "expect.h"
#include <logtidy/once.h>

inline void shared(int &Runs) {
  LOGTIDY_ONCE(++Runs);
  LOGTIDY_EVERY_MS(3600000, ++Runs);
}

void first(int &Runs);

#ifdef FIRST
void first(int &Runs) { shared(Runs); }
#else
int main() {
  int Runs = 0;
  for (int Pass = 0; Pass < 3; ++Pass) {
    first(Runs);
    shared(Runs);
  }
  // Each guard runs at least once, and at most once for each header.
  EXPECT_COUNT(Runs == 2 || Runs == 4, 1);
}
#endif
