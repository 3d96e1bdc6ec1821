// Start-up noise is printed at every start, not for what the data holds.
// RUN: %tidy --checks=-*,logtidy-startup-noise %s -- -std=c++17 | %filecheck %s
void app_log(int level, const char *format, ...);
#define LOG_DEBUG(...) app_log(0, __VA_ARGS__)
#define LOG_INFO(...) app_log(1, __VA_ARGS__)

static void always(int id) { LOG_INFO("creating table %d", id); }
// CHECK: :[[@LINE-1]]:30: warning: this start-up message narrates internal steps; it belongs at the debug level [logtidy-startup-noise]
static void sometimes(int id) { LOG_INFO("creating table %d", id); }
static void replayed(int id) { LOG_INFO("creating table %d", id); }
static void happened(int id) { LOG_INFO("replica %d lost", id); }
void (*const commands[])(int) = {replayed};

void loadJournal(const int *records, int n) {
  for (int i = 0; i < n; ++i) {
    always(i);
    if (records[i] < 0) sometimes(i);
    commands[records[i]](i);
    happened(i);
  }
}

// What follows the loop of `main` is no start-up, whatever that loop ends with.
bool running();
int main() {
  while (running())
    for (int i = 0; i < 3; ++i)
      running();
  LOG_INFO("config: n_batch = %d", running());
}
