// The call is named like a log, but it consumes a bit. A guard would shift every later field.
// RUN: %tidy %checks %s -- -std=c11 %runtime | not grep warning
// RUN: %fix-and-run %s %t -- -std=c11 %runtime
#include <stdio.h>
struct reader { unsigned word; int pos; };
void field_log(struct reader *r, const char *field, unsigned value);
static unsigned take(struct reader *r, int n) { unsigned v = (r->word >> r->pos) & ((1u << n) - 1); r->pos += n; return v; }
static unsigned take_and_log_at(struct reader *r, int n, const char *field, int index) {
  (void)index;
  unsigned v = take(r, n);
  field_log(r, field, v);
  return v;
}
#define take_log(r, n, field) take_and_log_at(r, n, field, -1)
static unsigned parse(struct reader *r) {
  r->pos = 0;
  if (take_log(r, 1, "has_filter")) {
    take_log(r, 1, "filter_disabled_flag");
  }
  return take_log(r, 4, "width");
}
void field_log(struct reader *r, const char *field, unsigned value) { (void)r, (void)field, (void)value; }
int main(void) {
  struct reader r = {0x15, 0};
  for (int i = 0; i < 6; ++i) printf("%d: width %u\n", i, parse(&r));
}
