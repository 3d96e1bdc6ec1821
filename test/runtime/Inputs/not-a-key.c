// KEY and CLASS each name a parameter, or are 0.

#include <logtidy/once.h>

struct point {
  int x, y;
};
union number {
  int integer;
  float real;
};

#ifdef __cplusplus
struct floats {
  const float *data() const;
  unsigned size() const;
};
struct handle {
  handle(const handle &) = delete;
  operator int() const;
};
void classes(const floats &reals, const handle &pinned) {
  LOGTIDY_ONCE_PER((1, CLASS), (void)reals, (void)pinned);
}
#endif

void values(int fine, struct point record, union number either,
            long double _Complex wide) {
  LOGTIDY_ONCE_PER((fine, KEY, "text"), (void)record, (void)either, (void)wide);
}
