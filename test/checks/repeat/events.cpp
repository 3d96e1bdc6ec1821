// An event is news each time, and a standing condition once.
// RUN: %tidy %repeats %s -- -std=c++17 %app-log | %filecheck %s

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

// What is missing now was there before.
static void unregister() {
  if (odd()) LOG_WARN("the hook is not found, or already removed");
  if (odd()) LOG_WARN("the hook is not found");
  // CHECK: :[[@LINE-1]]:14: warning: this message repeats on every pass of a loop; log it once [logtidy-hot-loop]
}
void hooks(int n) {
  for (int i = 0; i < n; ++i) unregister();
}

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
