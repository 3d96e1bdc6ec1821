// With -DLIBRARY, a library; without, a program that calls it.

#include <logtidy/once.h>
#include <stdio.h>

void work(const char *name);

#ifdef LIBRARY
void work(const char *name) {
  LOGTIDY_ONCE_PER((name, 1), printf("library %s\n", name));
  LOGTIDY_EVERY_MS(3600000, (void)0);
  if (!*name)
    logtidy_once_rearm();
}
#else
int main(void) {
  for (int round = 0; round < 2; ++round) {
    LOGTIDY_ONCE(puts("program"));
    work("a"), work("a");
    logtidy_once_rearm();
  }
  work("");
  work("a");
  return 0;
}
#endif
