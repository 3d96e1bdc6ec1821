// A helper and fputc finish the line, so a guard around its first part tears it.
// RUN: %tidy %checks %s -- -std=c11 %runtime | %filecheck %s
// RUN: %fix-and-run %s %t -- -std=c11 %runtime
#include <stdio.h>
struct layer { int rows, cols, fused; };
static void print_shape(const struct layer *l) { fprintf(stderr, "%dx%d", l->rows, l->cols); }
static int forward(const struct layer *l, int x) {
  if (!l->fused) {
    fprintf(stderr, "warning: the fused kernel is unavailable for shape ");
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; log it once [logtidy-per-layer]
    // CHECK: :[[@LINE-2]]:5: note: check the fix first: it may print only part of a line
    print_shape(l);
    fputc('\n', stderr);
  }
  return x + l->rows;
}
int main(void) {
  const struct layer a = {3, 5, 0}, b = {7, 9, 0};
  int x = 0;
  for (int i = 0; i < 20; ++i) x = forward(&b, forward(&a, x));
  printf("%d\n", x);
}
