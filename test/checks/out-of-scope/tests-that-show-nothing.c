// A test for null, or an `#if`, need not be about the log. Each has a neighbour where it is.
// RUN: %verdicts logtidy-out-of-scope --
#include <stdio.h>
#include <string.h>

struct entry { const char *name; };
struct entry *before(void);
void use(struct entry *);

// The later test is for the paths that do not set the pointer.
void placed(int is_first) {
  struct entry *left = NULL;
  if (!is_first) {
    left = before();
    printf("behind %s\n", left->name); // silent [has-values]
  }
  if (left) use(left);
}
void fetched(int verbose) {
  struct entry *left = before();
  if (verbose) printf("behind %s\n", left->name); // high [tested-late]
  if (left) use(left);
}

// Each format may take other arguments.
void chosen(const char *name) {
  if (!name) use(NULL);
  fprintf(stderr, name ? "no target %s\n" : "no default target\n", name); // silent [has-values]
}
void fixed(const char *name) {
  if (!name) use(NULL);
  fprintf(stderr, "no target %s\n", name); // high [null]
}

// A macro takes care of every null, expected or not.
#define SAME(a, b) ((!a && !b) || (a && b && !strcmp(a, b)))
void compared(const char *old, const char *name) {
  if (SAME(old, name)) fprintf(stderr, "duplicate %s\n", name); // silent [has-values]
}
void spelled(const char *old, const char *name) {
  if (!name || !strcmp(old, name)) fprintf(stderr, "duplicate %s\n", name); // high [null]
}

// The build that lacks the buffer lacks the log too.
#ifdef NO_DEBUG
#define log_debug(...) ((void)0)
#else
void log_debug(const char *format, ...);
#endif
void log_error(const char *format, ...);
const char *describe(char *buffer);
void described(void) {
#ifndef NO_DEBUG
  char buffer[32];
#endif
  log_debug("type %s", describe(buffer)); // silent [has-values]
}
void reported(void) {
#ifndef NO_DEBUG
  char buffer[32];
#endif
  log_error("type %s", describe(buffer)); // high [undeclared]
}
