// Nearly all of a program can be reached from some loop. It takes more than
// that to expect a line again and again.
// RUN: %tidy %repeats %s -- -std=c++17 | %filecheck %s
#include <cstdio>
#include <vector>

void app_log(int level, const char *format, ...);
#define LOG_INFO(...) app_log(1, __VA_ARGS__)
#define LOG_WARN(...) app_log(2, __VA_ARGS__)
#define LOG_ERROR(...) app_log(3, __VA_ARGS__)
bool odd();
void work();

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

// A failed set-up makes way for the next candidate.
static bool initAudio() {
  if (odd()) { LOG_WARN("mono is unsupported"); return false; }
  return true;
}
static bool canMix() {
  if (odd()) { LOG_WARN("mono is unsupported"); return false; }
  // CHECK: :[[@LINE-1]]:16: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
  return true;
}
void candidates(int n) {
  for (int i = 0; i < n; ++i)
    if (initAudio() && canMix())
      work();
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

int tallies(int n, bool quick) {
  int skipped = 0;
  for (int i = 0; i < n; ++i) {
    if (odd()) { LOG_WARN("unsupported codec"); ++skipped; }
    if (odd()) { LOG_WARN("consider a wider beam"); ++skipped; }
    // CHECK: :[[@LINE-1]]:18: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
    if (odd()) LOG_WARN("self-test failed, please tell the maintainers");
    if (quick) LOG_INFO("OK");
    if (quick) LOG_INFO("the checksum is not verified");
    // CHECK: :[[@LINE-1]]:16: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
  }
  return skipped;
}

// A temporary is no recursion.
struct Matrix {
  explicit Matrix(int size) { resize(size, false); }
  void resize(int size, bool keep) {
    if (keep) Matrix copy(size);
    if (odd()) LOG_WARN("this size is unsupported");
  }
};

// One line for each number of one object is a flood.
void numbers(std::vector<float> &values, std::vector<int> &requests) {
  while (odd()) {
    if (odd()) { values.push_back(0); LOG_WARN("reading a NaN"); }
    // CHECK: :[[@LINE-1]]:39: warning: this message repeats on every pass of a loop; limit its rate [logtidy-hot-loop]
    if (odd()) { requests.push_back(0); LOG_WARN("reading a stray byte"); }
  }
}

// Terse lines at the ERROR level, in a function that always prints one.
static void scatter(int rank) {
  work(); work(); work(); work(); work();
  LOG_ERROR("ready to go");
  // CHECK: :[[@LINE-1]]:3: warning: this message repeats on every pass of a loop; it looks like leftover debugging [logtidy-hot-loop]
  if (rank == 2) LOG_ERROR("rank 2");
  // CHECK: :[[@LINE-1]]:18: warning: this message repeats on every pass of a loop; it looks like leftover debugging [logtidy-hot-loop]
  if (rank == 9) LOG_ERROR("bad rank");
}
static void gather(int rank) {
  work(); work(); work(); work(); work(); work(); work();
  if (rank == 2) LOG_ERROR("buffer overflow");
}
static void overflow() { LOG_ERROR("buffer overflow"); work(); }
void operators(const int *ranks, int n) {
  for (int i = 0; i < n; ++i) {
    scatter(ranks[i]);
    gather(ranks[i]);
    if (odd()) overflow();
  }
}

// An error code has been reported, whatever the loop does next.
static int addHook() {
  if (odd()) { LOG_ERROR("hooks cannot be used with a cache"); return -1; }
  if (odd()) { LOG_ERROR("hooks cannot be used with a cache"); return 0; }
  // CHECK: :[[@LINE-1]]:16: warning: this message repeats on every pass of a loop; it reports an error, and the code carries on [logtidy-hot-loop]
  return 0;
}
void plugins(int n) {
  for (int i = 0; i < n; ++i) {
    addHook();
    if (odd()) LOG_INFO(" ├── encryption not enabled");
    if (odd()) LOG_INFO("encryption not enabled");
    // CHECK: :[[@LINE-1]]:16: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
  }
}

// A name for each pass is no repeat, and nor is what a stateful built-in finds.
const char *backendName(int backend);
extern "C" char *strtok(char *, const char *) noexcept;
extern "C" double floor(double) noexcept;
void enumerations(const int *backends, int n, double scale) {
  for (int i = 0; i < n; ++i) {
    if (odd()) LOG_WARN("%s is disabled", backendName(backends[i]));
    if (odd()) LOG_WARN("%s is disabled", backendName(n));
    // CHECK: :[[@LINE-1]]:16: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
    if (!strtok(nullptr, " ")) LOG_WARN("a word short");
    if (floor(scale) != scale) LOG_WARN("a fractional scale");
    // CHECK: :[[@LINE-1]]:32: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
  }
}

// A retry that changes something first is no busy poll.
void useSoftware();
void renderers() {
  while (!odd()) {
    if (odd()) { LOG_WARN("retrying"); useSoftware(); }
    if (odd()) { LOG_WARN("retrying"); }
    // CHECK: :[[@LINE-1]]:18: warning: this message repeats on every pass of a loop; limit its rate [logtidy-hot-loop]
  }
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

// What is passed over is a record, and a header differs from chunk to chunk.
struct Header { int type; };
static Header readHeader(const int *&at) {
  Header head;
  head.type = *at++;
  return head;
}
static Header blankHeader() {
  Header head;
  head.type = 0;
  return head;
}
void chunks(const int *at, int n) {
  for (int i = 0; i < n; ++i) {
    if (odd()) LOG_WARN("ignoring a curve with one point");
    if (odd()) LOG_WARN("a curve with one point, ignored");
    if (odd()) LOG_WARN("assuming a curve with two points");
    // CHECK: :[[@LINE-1]]:16: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
    if (readHeader(at).type == 3) LOG_WARN("a stray marker");
    if (blankHeader().type == n) LOG_WARN("a stray marker");
    // CHECK: :[[@LINE-1]]:34: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
  }
  while (odd())
    if (odd()) LOG_WARN("the mesh is empty or invalid, so none was loaded");
}

// An assertion ends the program in the author's mind, in any build.
#define APP_ASSERT(condition)
enum Code { NO_ERROR, NOT_SUPPORTED };
static Code resize() {
  if (odd()) { LOG_WARN("this shape is unsupported"); return NOT_SUPPORTED; }
  if (odd()) { LOG_WARN("this shape is unsupported"); return NO_ERROR; }
  // CHECK: :[[@LINE-1]]:16: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
  return NO_ERROR;
}
static const int *clone() {
  if (odd()) { LOG_ERROR("cloning is unsupported"); return nullptr; }
  if (odd()) { LOG_ERROR("cloning is unsupported, sharing instead"); return nullptr; }
  // CHECK: :[[@LINE-1]]:16: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
  return new int;
}
Code stops(int n) {
  for (int i = 0; i < n; ++i) {
    if (odd()) { LOG_WARN("this type is unsupported"); APP_ASSERT(false); }
    if (odd()) { LOG_WARN("this type is unsupported"); APP_ASSERT(n > 0); }
    // CHECK: :[[@LINE-1]]:18: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
    delete clone();
    if (const Code code = resize(); code != NO_ERROR)
      return code;
  }
  return NO_ERROR;
}

// A quiet helper may still stop the repetition.
struct State { bool dirty; } state;
static void park() { for (;;) {} }
static void settle() { State next; next.dirty = true; state.dirty = false; }
static void idle() { State next; next.dirty = true; }
void helpers(int n) {
  for (int i = 0; i < n; ++i) {
    if (odd()) { LOG_WARN("this mode is unsupported"); park(); }
    if (state.dirty) { LOG_WARN("this mode is unsupported"); settle(); }
    if (state.dirty) { LOG_WARN("this mode is unsupported"); idle(); }
    // CHECK: :[[@LINE-1]]:24: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
  }
}

// What is missing now was there before.
static void unregister() {
  if (odd()) LOG_WARN("the hook is not found, or already removed");
  if (odd()) LOG_WARN("the hook is not found");
  // CHECK: :[[@LINE-1]]:14: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
}
void hooks(int n) {
  for (int i = 0; i < n; ++i) unregister();
}

// One layer that sets up a helper as it runs does not make all set-up hot.
struct Layer {
  virtual void setUp() = 0;
  virtual void reshape() = 0;
};
struct Bias : Layer {
  bool loaded;
  void setUp() override { if (loaded) LOG_INFO("the weights are there"); }
  void reshape() override { if (loaded) LOG_INFO("the weights are there"); }
  // CHECK: :[[@LINE-1]]:41: warning: this message repeats for every layer; log it once [logtidy-per-layer]
};
struct Pyramid : Layer {
  Layer *helper;
  void setUp() override { LOG_INFO("building a pyramid"); }
  void reshape() override { helper->reshape(); }
  void forward() { helper->setUp(); helper->reshape(); }
};

// A bare remark on a layer's data is an event, and one on its settings is not.
static void *allocate(int bytes) {
  if (bytes == 0) LOG_WARN("allocating zero bytes");
  return nullptr;
}
void backward(const int *sizes, int threads, int n) {
  if (threads > 64) LOG_WARN("too many threads");
  // CHECK: :[[@LINE-1]]:21: warning: this message repeats for every layer; log it once [logtidy-per-layer]
  for (int i = 0; i < n; ++i) allocate(sizes[i]);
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
