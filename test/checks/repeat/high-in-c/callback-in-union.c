// RUN: %outcomes -std=c11
#include <stdbool.h>
#include <syslog.h>

struct track { bool has_height_channels; };
struct block { const unsigned char *bytes; int size; };

struct reader {
  const char *name;
  union {
    int (*audio)(struct track *, const struct block *);
    int (*text)(struct track *, const char *);
  } on;
};

bool next_block(struct block *out);
int mix_down(const struct block *);

static int read_surround(struct track *t, const struct block *b) {
  if (t->has_height_channels)
    syslog(LOG_WARNING, "height channels are not supported, mixing them down"); // high [fixed-condition]
  return mix_down(b);
}

const struct reader surround_reader = {.name = "surround", .on.audio = read_surround};

void play(const struct reader *r, struct track *t) {
  struct block b;
  while (next_block(&b))
    r->on.audio(t, &b);
}
