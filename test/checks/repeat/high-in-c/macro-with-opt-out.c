// RUN: %outcomes -std=c11
#include <stdbool.h>
#include <stdio.h>

/* It is 0 unless the user asks for silence, so these lines print by default. */
int rt_silent;
#define RT_TELL(format, ...)                                                   \
  do {                                                                         \
    if (!rt_silent)                                                            \
      fprintf(stderr, "[rt] " format, ##__VA_ARGS__);                          \
  } while (0)

struct node { bool has_dma; };
void copy_dma(int tile), copy_staged(int tile);

static void move_tile(const struct node *n, int tile) {
  if (n->has_dma) {
    copy_dma(tile);
    return;
  }
  RT_TELL("Warning: DMA is unavailable, falling back to staged copies\n"); // high [fixed-condition]
  copy_staged(tile);
}

void move_all(const struct node *n, int tiles) {
  for (int i = 0; i < tiles; ++i)
    move_tile(n, i);
}
