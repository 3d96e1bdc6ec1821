// A run of lines is one finding; where start-up ends, so do the findings.
// RUN: %tidy --checks=-*,logtidy-startup-noise %s -- -std=c++17 | %filecheck %s
#include <cstdio>

void app_log(int level, const char *format, ...);
#define APP_LOG_DEBUG(...) ((void)0)
#define APP_LOG_INFO(...) app_log(1, __VA_ARGS__)
#define FLAT_LOG_INFO(...) app_log(1, __VA_ARGS__)

struct Model { int heads, layers, vocabulary; const char **names; };

static void build(const char *name) {
  APP_LOG_INFO("Creating layer %s", name);
  // CHECK: :[[@LINE-1]]:3: warning: this start-up message narrates internal steps; it belongs at the debug level [logtidy-startup-noise]
  // CHECK: :[[@LINE+31]]:5: note: 'build' is called from 'loadModel' here
  // CHECK: :[[@LINE+6]]:6: note: 'loadModel' runs at start-up
  // CHECK: :[[@LINE-4]]:3: note: log it at the debug level; this build compiles that level out
}
static void explain(const char *name) { APP_LOG_INFO("layer %s is left out of this phase by a rule", name); }
static void greet(const char *name) { APP_LOG_INFO("Welcome, %s", name); }

bool loadModel(const Model &m, bool verbose) {
  APP_LOG_INFO("heads = %d", m.heads);
  // CHECK: :[[@LINE-1]]:3: warning: these 2 start-up messages dump configuration or internal values; they belong at the debug level [logtidy-startup-noise]
  // CHECK: :[[@LINE-3]]:6: note: 'loadModel' runs at start-up
  // CHECK: :[[@LINE+2]]:3: note: this line is part of the run
  // CHECK: :[[@LINE-4]]:3: note: log them at the debug level; this build compiles that level out
  APP_LOG_INFO("layers = %d", m.layers);
  APP_LOG_INFO("vocabulary = %d", m.vocabulary); // NOLINT
  APP_LOG_INFO("total size = %d MB", m.layers);
  APP_LOG_INFO("renderer: %s", m.names[0]);
  APP_LOG_INFO("using the default audio device %s", m.names[0]);
  APP_LOG_INFO("the journal was corrupt, restored the default settings");
  APP_LOG_INFO("poll_interval_ms = %d", m.heads);
  // CHECK: :[[@LINE-1]]:3: warning: this start-up message dumps configuration or internal values; it belongs at the debug level [logtidy-startup-noise]
  FLAT_LOG_INFO("heads = %d", m.heads);
  if (verbose) APP_LOG_INFO("heads = %d", m.heads);
  std::printf("heads = %d\n", m.heads);
  std::fprintf(stderr, "heads = %d\n", m.heads);
  // CHECK: :[[@LINE-1]]:3: warning: this start-up message dumps configuration or internal values; it belongs at the debug level [logtidy-startup-noise]
  // CHECK: :[[@LINE-19]]:6: note: 'loadModel' runs at start-up
  // CHECK: :[[@LINE-3]]:3: note: use the project's logger, at its debug level
  // CHECK: :[[@LINE-4]]:3: note: no fix is offered: 'fprintf' has no lower level
  greet(m.names[0]);
  for (int i = 0; i < m.layers; ++i) {
    build(m.names[i]);
    explain(m.names[i]);
  }
  return true;
}

static void initScratch(const Model &m) { APP_LOG_INFO("heads = %d", m.heads); }
void forward(const Model &m) { initScratch(m); }

static void handle(int limit) { APP_LOG_INFO("the limit defaults to %d", limit); }
bool accept();
int main() {
  while (accept())
    handle(8);
  APP_LOG_INFO("the final settings: %d", 8);
}
