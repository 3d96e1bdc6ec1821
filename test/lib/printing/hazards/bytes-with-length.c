// The wrapper takes bytes and a length, so they are no C string.
// RUN: %tidy %checks %s -- -std=c11 %runtime | %filecheck %s
// RUN: %fix-and-run %s %t -- -std=c11 %runtime
#include <stdio.h>
void log_warn_bytes(const char *text, const char *bytes, int size);
struct stream { char format[4]; int known; };
int forward(const struct stream *s, int x) {
  if (!s->known)
    log_warn_bytes("the format is unsupported", s->format, 4);
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; log it once per distinct 's->format' [logtidy-per-layer]
    // CHECK: :[[@LINE-2]]:5: note: check the fix first: 'log_warn_bytes' reads more of 's->format' than a key would
  return x + 1;
}
int main(void) { const struct stream a = {{0,0,0,1}, 0}, b = {{0,0,0,2}, 0}; int x = 0; for (int i = 0; i < 20; ++i) x = forward(&b, forward(&a, x)); }
void log_warn_bytes(const char *text, const char *bytes, int size) { fputs(text, stderr); for (int i = 0; i < size; ++i) fprintf(stderr, " %02x", bytes[i]); fputc('\n', stderr); }
