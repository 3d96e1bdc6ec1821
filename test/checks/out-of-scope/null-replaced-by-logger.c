// A logger may put a text in place of a null.
// RUN: %verdicts logtidy-out-of-scope --
#include <stdio.h>

#define WARN_CHOICE(text) fprintf(stderr, "warning: got %s\n", (text) ? (text) : "none")
#define WARN_COMPARED(text) fprintf(stderr, "warning: got %s\n", (text) == NULL ? "none" : (text))
#define WARN_ELVIS(text) fprintf(stderr, "warning: got %s\n", (text) ?: "none")
#define WARN_PLAIN(text) fprintf(stderr, "warning: got %s\n", (text))
void log_error_for(const char *what, const char *path);

void absent(const char *path) {
  if (path)
    return;
  WARN_CHOICE(path); // silent [has-values]
  WARN_COMPARED(path); // silent [has-values]
  WARN_ELVIS(path); // silent [has-values]
  WARN_PLAIN(path); // high [null]
  log_error_for("no file", path); // low [null-text]
}
