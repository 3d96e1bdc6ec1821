// Nearly all of a program can be reached from some loop. It takes a short way
// from one to expect a line again and again.
// RUN: %tidy %repeats %s -- -std=c++17 %app-log | %filecheck %s

// Each condition on the way makes a repeat less likely.
static void near() {
  if (odd()) LOG_WARN("this mode is unsupported");
  // CHECK: :[[@LINE-1]]:14: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
}
static void far() {
  if (odd()) LOG_WARN("this mode is unsupported");
}
static void between() {
  if (odd()) far();
}
void serve(int n) {
  for (int i = 0; i < n; ++i) {
    if (odd()) near();
    if (odd()) between();
  }
}

// Each option has a handler of its own, and all nodes share a few.
static void setPriority() {
  if (odd()) LOG_WARN("please consult the manual on priorities");
}
static void runPooling() {
  if (odd()) LOG_WARN("please use the fused pooling");
  // CHECK: :[[@LINE-1]]:14: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
}
struct Option { void (*set)(); } options[] = {{setPriority}};
struct Node { void (*run)(); } nodes[] = {{runPooling}};
void loadSettings(int n) {
  for (int i = 0; i < n; ++i) options[i].set();
}
void execute(int n) {
  for (int i = 0; i < n; ++i) nodes[i].run();
}

// An option is given once, and a list may hold anything.
extern "C" int getsubopt(char **, char *const *, char **) noexcept;
int nextWord(char **);
void lists(char *text, char *const *known, char **value) {
  while (*text)
    if (getsubopt(&text, known, value) == 1) LOG_WARN("'limit' is deprecated");
  while (*text)
    if (nextWord(&text) == 1) LOG_WARN("'limit' is deprecated");
    // CHECK: :[[@LINE-1]]:31: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
}

// A loop of main takes one input after another.
static void adapt() {
  if (odd()) LOG_WARN("no statistics, so no transform");
  if (odd()) LOG_WARN("this transform is unsupported");
  // CHECK: :[[@LINE-1]]:14: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
}
int main(int, char **names) {
  for (int i = 0; names[i]; ++i) adapt();
}
