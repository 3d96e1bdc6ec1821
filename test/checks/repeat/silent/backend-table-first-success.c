// The loop tries each backend of a table until one starts. Each start function runs
// at most once, so its note prints once, even if it fails later and the loop goes on.
// RUN: %outcomes -std=c11
#include <stdbool.h>
#include <stddef.h>

struct mixer { bool has_float, has_surround; };
struct backend { const char *name; bool (*CreateMixer)(struct mixer *); };

void log_info(const char *format, ...);
bool card_present(void), card_has(struct mixer *, int feature);

static bool Card_CreateMixer(struct mixer *m) {
  if (!card_present())
    return false;
  if (card_has(m, 1))
    m->has_float = true;
  else
    log_info("float samples not supported"); // low [changing-test]
  if (!card_has(m, 2))
    return false;
  return true;
}

static bool Null_CreateMixer(struct mixer *m) { return m != NULL; }

static const struct backend card = {"card", Card_CreateMixer}, null = {"null", Null_CreateMixer};
static const struct backend *backends[] = {&card, &null, NULL};

bool pick_mixer(struct mixer *m) {
  bool started = false;
  for (int i = 0; backends[i]; i++) {
    const struct backend *b = backends[i];
    started = b->CreateMixer(m);
    if (started)
      break;
  }
  return started;
}
