#include <logtidy/once.h>

struct Numbers {
  const float *data() const;
  unsigned size() const;
};

void log(const Numbers &Key) { LOGTIDY_ONCE_PER((Key), (void)0); }
