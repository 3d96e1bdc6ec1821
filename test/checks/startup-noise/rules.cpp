// The rule that decides each line.
// RUN: %verdicts logtidy-startup-noise -- -std=c++17
#include <syslog.h>

struct Config { int heads, layers, port; bool verbose; };
int probe();

static void pick(const Config &config) {
  syslog(LOG_INFO, "tile_size = %d", config.heads); // low [some-starts]
}
void initEngine(const Config &config) {
  syslog(LOG_INFO, "engine version 2.4.1"); // silent [essential]
  syslog(LOG_INFO, "num_heads = %d", config.heads); // high [dump]
  syslog(LOG_INFO, "num_layers = %d", config.layers); // silent [in-run]
  syslog(LOG_WARNING, "num_ports = %d", config.port); // silent [not-info]
  if (config.verbose)
    syslog(LOG_INFO, "num_ports = %d", config.port); // silent [asked-for]
  int seen = 0;
  while (probe()) ++seen;
  if (seen > 3)
    pick(config);
}
void later(const Config &config) {
  syslog(LOG_INFO, "num_heads = %d", config.heads); // silent [not-start-up]
}
