// A switch on an int is whole if it names every enumerator of an enumeration.
// RUN: %verdicts logtidy-out-of-scope
#include <stdio.h>

enum { Ready, Busy, Gone };

void whole(int state) {
  const char *name;
  switch (state) {
  case Ready: name = "ready"; break;
  case Busy: name = "busy"; break;
  case Gone: name = "gone"; break;
  }
  printf("it is %s\n", name); // silent [has-values]
}

void partial(int state) {
  const char *name;
  switch (state) {
  case Ready: name = "ready"; break;
  case Busy: name = "busy"; break;
  }
  printf("it is %s\n", name); // high [unassigned]
}
