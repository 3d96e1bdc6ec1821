#include <logtidy/once.h>
#include <stdio.h>

__attribute__((visibility("default"))) void work(const char *name) {
#line 100
  LOGTIDY_ONCE_PER((name), fprintf(stderr, "library %s\n", name));
}
