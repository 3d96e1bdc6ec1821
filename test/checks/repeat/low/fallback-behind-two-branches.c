// RUN: %outcomes -std=c11
#include <stdbool.h>
#include <syslog.h>

struct gpu { bool has_tile_resolve; };
struct command { int opcode; int samples; };

bool next_command(struct command *out);
void resolve_in_tile(void), resolve_with_shader(void), run_other(const struct command *);

static void resolve(const struct gpu *g) {
  if (g->has_tile_resolve) {
    resolve_in_tile();
    return;
  }
  /* The device never changes, so every multisampled pass prints this. */
  syslog(LOG_WARNING, "tile resolve is unsupported, falling back to a shader"); // low [remote]
  resolve_with_shader();
}

static void end_pass(const struct gpu *g, const struct command *c) {
  if (c->samples > 1)
    resolve(g);
}

void replay(const struct gpu *g) {
  struct command c;
  while (next_command(&c)) {
    if (c.opcode == 7)
      end_pass(g, &c);
    else
      run_other(&c);
  }
}
