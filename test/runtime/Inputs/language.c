// First, to show that the header leaves the feature-test macros open.
#include <logtidy/once.h>
#ifndef LOGTIDY_DETAIL_PORTABLE
#define _GNU_SOURCE
#include <string.h>
char *(*const gnu_only)(const char *, int) = strchrnul;
#endif

#include "positions.h"

int main(void) {
  test_c_and_cpp();
  return 0;
}
