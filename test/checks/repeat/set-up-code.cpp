// Set-up code is not hot merely because a loop or a layer reaches it.
// RUN: %tidy %repeats %s -- -std=c++17 %app-log | %filecheck %s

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

// A temporary is no recursion.
struct Matrix {
  explicit Matrix(int size) { resize(size, false); }
  void resize(int size, bool keep) {
    if (keep) Matrix copy(size);
    if (odd()) LOG_WARN("this size is unsupported");
  }
};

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
