// A callee fails where it returns null, and not where it returns a member.
// RUN: %verdicts logtidy-out-of-scope
#include <stdio.h>

struct parsed { int failed; char *error, *list; };
struct parsed *parse(void);

static char *listed(char **error) {
  struct parsed *result = parse();
  if (!result->failed)
    return result->list;
  *error = result->error;
  return NULL;
}

static char *careless(char **error) {
  struct parsed *result = parse();
  if (!result->failed)
    return NULL;
  *error = result->error;
  return NULL;
}

void run(void) {
  char *first, *second;
  if (!listed(&first))
    fprintf(stderr, "refused: %s\n", first); // silent [has-values]
  if (!careless(&second))
    fprintf(stderr, "refused: %s\n", second); // high [unassigned]
}
