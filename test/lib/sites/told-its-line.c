// A function that is told its line in front of a format is a logger, unless it gives a result or sets an error.
// RUN: logtidy sites %s -- | FileCheck %s --implicit-check-not=told-its-line.c:
void tell_at(const char *file, int line, const char *format, ...);
void set_problem(const char *file, int line, const char *format, ...);
int describe_at(const char *file, int line, const char *format, ...);
#define inform(...) tell_at(__FILE__, __LINE__, __VA_ARGS__)
#define problem(...) set_problem(__FILE__, __LINE__, __VA_ARGS__)
#define describe(...) describe_at(__FILE__, __LINE__, __VA_ARGS__)

void start(int rate) {
  inform("the rate is %d", rate);
  // CHECK: told-its-line.c:[[@LINE-1]]:3: {{.*}} inform,
  problem("the rate %d is too low", rate);
  describe("the rate is %d", rate);
}

enum LogLevel { LL_MESSAGE };
enum Style { PLAIN };
int (*dispatch)(const char *file, int line, enum LogLevel, const char *format, ...);
int (*compose)(const char *file, int line, enum Style, const char *format, ...);
#define app_message(...) dispatch(__FILE__, __LINE__, LL_MESSAGE, __VA_ARGS__)
#define app_perror(...) dispatch(__FILE__, __LINE__, LL_MESSAGE, __VA_ARGS__)
#define app_compose(...) compose(__FILE__, __LINE__, PLAIN, __VA_ARGS__)

void stop(int rate) {
  app_message("the rate was %d", rate);
  // CHECK: told-its-line.c:[[@LINE-1]]:3: {{.*}} app_message, INFO
  app_perror("no rate");
  // CHECK: told-its-line.c:[[@LINE-1]]:3: {{.*}} app_perror, ERROR
  app_compose("the rate was %d", rate);
}

void start_timer_dbg(int delay, const char *file, int line);
void resume(void) { start_timer_dbg(5, __FILE__, __LINE__); }
