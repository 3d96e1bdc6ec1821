// One site overflows, one is filled exactly, and one sees only a key too large.

#include <logtidy/once.h>
#include <stdio.h>

int main(void) {
  int over = 0, exact = 0, large = 0;
  for (int pass = 0; pass < 2; ++pass) {
    for (int key = 0; key < 5; ++key) {
#line 100
      LOGTIDY_ONCE_PER((key), ++over);
#line 200
      LOGTIDY_ONCE_PER((key % 4), ++exact);
    }
#line 300
    LOGTIDY_ONCE_PER((0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10), ++large);
  }
  fprintf(stderr, "%d %d %d\n", over, exact, large);
  return 0;
}
