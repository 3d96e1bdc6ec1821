// A name that is declared under another #if than its log, whichever of them is on.
// RUN: %verdicts logtidy-out-of-scope
// RUN: %verdicts logtidy-out-of-scope -- -DSELF_CHECK -DVERBOSE -DTIMING
#include <stdio.h>

#ifdef VERBOSE
#define CHATTY(...) printf(__VA_ARGS__)
#define KEEP_STATS
#else
#define CHATTY(...) ((void)0)
#endif
int probe(void);
void use(int);

void board(void) {
#ifdef SELF_CHECK
  const int revision = probe();
  use(revision);
#endif
#ifdef VERBOSE
  const int fuses = probe();
#endif
#ifdef KEEP_STATS
  const int reads = probe();
#endif
#ifdef SELF_CHECK
  int either = probe();
#else
  int either = 0;
#endif
  CHATTY("revision %d\n", revision); // high [undeclared]
  CHATTY("fuses %d, reads %d, %d\n", fuses, reads, either);
#ifdef TIMING
  printf("timed revision %d\n", revision); // high [undeclared]
#endif
#if defined(SELF_CHECK) && defined(TIMING)
  printf("checked revision %d\n", revision);
#endif
#if 0
  printf("old revision %d\n", revision);
#endif
}

void platforms(void) {
#ifdef __SSE2__
  const int lanes = probe();
#endif
#ifdef __AVX2__
  printf("twice %d lanes\n", lanes); // low [predefined-macro]
#endif
}
