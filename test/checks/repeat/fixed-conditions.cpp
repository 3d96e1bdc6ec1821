// Outside per-layer code, nothing that decides whether a log prints may change.
// RUN: %outcomes -std=c++17 %app-log

struct Header { int type; };
static Header readHeader(const int *&at) { Header head; head.type = *at++; return head; }
static int attempt() { if (tryNext()) return -1; return 0; }
static int lookUp(int mode) { if (mode > 3) return -1; return 0; }
struct Reader { bool done() const; void next(); bool strict; };
#define SKIP_IF(test) do { if (test) return; } while (0)

void tests(const int *at, Reader &reader, int n, int mode) {
  for (int i = 0; i < n; ++i) {
    if (readHeader(at).type == 3) LOG_WARN("a stray marker"); // low [changing-test]
    // Both results are constants, but what picks one may change.
    if (attempt() < 0) LOG_WARN("a stray marker"); // low [changing-test]
    if (lookUp(mode) < 0) LOG_WARN("a stray marker"); // high [fixed-condition]
    reader.next();
    if (reader.done()) LOG_WARN("a stray marker"); // low [changing-test]
    if (reader.strict) LOG_WARN("a stray marker"); // high [fixed-condition]
    bool byData = false, bySetting = false;
    if (tryNext()) byData = true;
    if (mode == 2) bySetting = true;
    if (byData) LOG_WARN("a stray marker"); // low [changing-test]
    if (bySetting) LOG_WARN("a stray marker"); // high [fixed-condition]
  }
}

// A query that drives the loop cannot keep its answer.
bool isBusy();
void drive() {
  while (isBusy()) {
    if (isBusy()) LOG_WARN("a long queue"); // low [changing-test]
    if (odd()) LOG_WARN("a long queue"); // high [fixed-condition]
    work();
  }
}

// An exit is a test too, even within a macro.
static void afterExit() { SKIP_IF(tryNext()); if (odd()) LOG_WARN("a stray marker"); } // low [changing-test]
static void afterFixedExit() { SKIP_IF(odd()); LOG_WARN("a stray marker"); } // high [fixed-condition]
// A member changes with its object.
struct Model { bool tied; void score() const { if (tied) LOG_WARN("the weights are tied"); } }; // low [changing-test]
struct Prior { bool tied; void score() const { if (tied) LOG_WARN("the weights are tied"); } }; // high [fixed-condition]
static void save(const char *name) { if (!name) LOG_WARN("there is no name"); } // low [precondition]
#define CHECK(test) if (!(test)) LOG_WARN("not so: %s", #test)
void callers(const Model *models, const Prior &prior, const char *name, int n) {
  for (int i = 0; i < n; ++i) {
    afterExit(); afterFixedExit(); models[i].score(); prior.score(); save(name);
    CHECK(n > 9); // low [precondition]
  }
}

// With no test at all, a loop that fetches records has one line for each.
void records(int n) {
  while (tryNext()) { LOG_INFO("one more to go"); work(); } // low [per-record]
  for (int row = 0; row < n; ++row) { LOG_INFO("one more to go"); work(); } // high [fixed-condition]
  // Nothing shows that this one is long.
  for (int i = 0; i < n; ++i) { LOG_INFO("one more to go"); work(); } // low [short-loop]
}

// A recursion ends, so something in it changes. That matters to a log with no
// test, and to one in a callee.
static void onTheWay() { if (odd()) LOG_WARN("the slow mode is in use"); } // low [changing-path]
void walk(int depth) {
  if (odd()) LOG_WARN("the slow mode is in use"); // high [fixed-condition]
  LOG_INFO("one more level"); // low [changing-path]
  onTheWay();
  if (depth > 0) walk(depth - 1);
}
void locate(int kind) {
  if (odd()) LOG_WARN("the slow mode is in use"); // low [unknown-caller]
  if (kind == 2) locate(1);
}
void *entryOf(int kind);
void install(int kind) {
  if (odd()) LOG_WARN("the slow mode is in use"); // low [unknown-caller]
  if (entryOf(kind)) return;
  if (kind == 2) install(1);
}

struct Link { Link *next; };
static void onlyLogs() { LOG_WARN("an odd item"); } // low [early-exit]
bool hasJob();
int retries(Link *list, int n) {
  for (int i = 0; i < n; ++i) {
    if (tryNext()) return 1;
    LOG_WARN("one more time"); // low [changing-test]
  }
  for (int i = 0; i < n; ++i) {
    if (tryNext()) return 1;
    if (odd()) LOG_WARN("the slow way"); // high [fixed-condition]
  }
  for (int i = 0; i < n; ++i) {
    while (tryNext()) { LOG_WARN("an odd item"); break; } // low [changing-test]
    if (tryNext()) goto next;
    LOG_WARN("an even item"); // low [changing-test]
  next:;
  }
  for (int i = 0; i < n; ++i) {
    if (tryNext()) continue;
    onlyLogs();
  }
  for (; list; list = list->next) LOG_WARN("one more link"); // low [per-record]
  return 0;
}
void serves() { for (;;) { if (hasJob()) { LOG_INFO("a job"); work(); } } } // low [changing-test]
void spins() { for (;;) { if (odd()) LOG_INFO("the slow way"); work(); } } // high [fixed-condition]

// A callee that changes the test of its own call may be a one-time set-up.
struct Lazy {
  bool ready, slow;
  void prepare() { LOG_INFO("building the kernels"); ready = true; } // low [unknown-caller]
  void crawl() { LOG_INFO("the slow way"); } // high [uniform-passes]
  void forward() { if (!ready) prepare(); if (slow) crawl(); }
};

// A callee may fill what it is given in a wrapper.
struct Image { bool empty() const; int rows; };
struct Output { Output(Image &); };
struct Input { Input(const Image &); };
void warp(int face, const Output &), show(int face, const Input &);
void faces(int n) {
  for (int i = 0; i < n; ++i) {
    Image filled, source;
    warp(i, filled);
    show(i, source);
    if (filled.empty()) LOG_WARN("the slow way"); // low [changing-test]
    if (source.empty()) LOG_WARN("the slow way"); // high [fixed-condition]
  }
}

// A macro's test of a call that it is given is the log's own test.
#define LOG_UNLESS(call, text) do { const bool ok = (call); if (!ok) LOG_WARN(text); } while (0)
void macroTests(int n) {
  for (int i = 0; i < n; ++i) {
    LOG_UNLESS(tryNext(), "the slow way"); // low [changing-test]
    LOG_UNLESS(odd(), "the slow way"); // high [fixed-condition]
  }
}

// A callee that is given a pointer's address may point it elsewhere.
struct Factory { int version; };
void nextFactory(const Factory **);
void factories(const Factory *first, int n) {
  const Factory *each;
  for (int i = 0; i < n; ++i) {
    nextFactory(&each);
    if (each->version < 1) LOG_WARN("the slow way"); // low [changing-test]
    if (first->version < 1) LOG_WARN("the slow way"); // high [fixed-condition]
  }
}

// Routine output with no test announces a call.
static void release() { LOG_INFO("the pool is being freed"); } // low [per-call]
static void warns() { LOG_WARN("the pool is being freed"); } // high [fixed-condition]
void pools(int n) { for (int i = 0; i < n; ++i) { release(); warns(); } }

template <class T> constexpr int kindOf() { return sizeof(T); }
int getLastError(), launch(int rows);
const char *errorText(int);
struct Copier {
  int rows;
  void forward() {
    int kind = kindOf<char>();
    if (kind == 0) LOG_WARN("the slow way"); // silent [unreachable]
    if (kind == 1) LOG_WARN("the slow way"); // high [uniform-passes]
    // The last error is that of some other call.
    const int err = getLastError(), status = launch(rows);
    if (err != 0) LOG_WARN("an earlier call gave %s", errorText(err)); // low [unknown-argument]
    if (status != 0) LOG_WARN("the launch gave %s", errorText(status)); // high [uniform-passes]
  }
};

// Making an object is no algorithm.
template <class T, class F> T *make_unique(F);
template <class F> void for_each(int *, int *, F);
static void once() { LOG_WARN("the slow way"); } // low [outside-caller]
static void again() { LOG_WARN("the slow way"); } // high [fixed-condition]
void starts(int *items) { make_unique<Factory>(once); for_each(items, items + 9, again); }

// Within a layer's own loop, routine output on data is about one item.
struct Queue {
  void forward(const int *ids, int n, bool slow) {
    for (int i = 0; i < n; ++i) {
      if (ids[i] == 7) LOG_INFO("the request is not running yet"); // low [data-test]
      if (slow) LOG_INFO("the request is not running yet"); // high [uniform-passes]
    }
  }
};

// A base class's method that only logs may be overridden by every layer.
struct Base {
  virtual float *infer(float *) { LOG_WARN("no action for this layer"); return nullptr; } // low [stub]
  virtual float *pass(float *data) { LOG_WARN("no action for this layer"); work(); return data; } // high [uniform-passes]
};
void network(Base **layers, int num_layers, float *data) {
  for (int i = 0; i < num_layers; ++i) data = layers[i]->pass(layers[i]->infer(data));
}

// An error in a plain loop may never happen, unless it tells of a lost capability and is not counted.
int stores(int type, int n) {
  int failed = 0;
  for (int i = 0; i < n; ++i) {
    if (type == 6) LOG_ERROR("the type is incorrect"); // low [precondition]
    if (type == 7) { LOG_ERROR("the type is unsupported"); ++failed; } // low [precondition]
    if (type == 8) LOG_ERROR("the type is unsupported"); // high [fixed-condition], by wording
  }
  return failed;
}
