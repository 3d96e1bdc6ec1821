// A routine line would have shown its fault long ago, so a second test that it
// stands behind may well go with the first. An error is seldom printed.
// RUN: %verdicts logtidy-out-of-scope --
#include <stdio.h>

int measure(void), ready(void);

void routine(int wanted, int shown, int verbose) {
  int a, b, c;
  if (wanted) a = b = c = measure();
  if (shown)
    printf("a is %d\n", a); // low [further-test]
  if (verbose)
    printf("b is %d\n", b); // high [unassigned]
  if (!ready())
    fprintf(stderr, "error: not ready after %d\n", c); // high [unassigned]
}

void never(int shown) {
  int a;
  if (shown)
    printf("a is %d\n", a); // high [unassigned]
}

void zeros(int kind, int probed) {
  int ways = 0, sets = 0;
  if (kind == 3) ways = measure();
  if (probed) sets = measure();
  printf("ways: %d\n", ways); // low [state-dump]
  printf("sets: %d\n", sets); // high [placeholder]
}

// The statement after the log would fail just as well.
struct link { struct link *next; int id; };
int used(struct link *link) {
  while (link && link->next) link = link->next;
  printf("last is %d\n", link->id); // low [trusted-pointer]
  return link->id;
}
void only_logged(struct link *link) {
  while (link && link->next) link = link->next;
  printf("last is %d\n", link->id); // high [null]
}

// A log that reads through a parameter on entry shows that it is not null.
struct peer { int id; } *owner;
void trusted(struct peer *peer) {
  printf("%d: begun\n", peer->id); // silent [has-values]
  measure();
  if (!peer || peer != owner)
    printf("%d: not the owner\n", peer->id); // low [trusted-pointer]
}
void untrusted(struct peer *peer) {
  if (!peer || peer != owner)
    printf("%d: not the owner\n", peer->id); // high [null]
}

// No further test saves a log that only a null can reach.
void in_null_branch(struct peer *peer, int slow) {
  if (peer == NULL) {
    if (ready())
      printf("%d: no peer\n", peer->id); // high [null]
  }
  if (!peer || slow) {
    if (ready())
      printf("%d: no fast peer\n", peer->id); // low [further-test]
  }
}
