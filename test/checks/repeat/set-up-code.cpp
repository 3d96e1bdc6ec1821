// Set-up code is not hot merely because a loop or a layer reaches it.
// RUN: %outcomes -std=c++17 %app-log

static void initWorker(bool gpu) {
  if (!gpu) LOG_INFO("this worker has no GPU"); // low [set-up]
  if (!gpu) LOG_WARN("this worker has no GPU"); // high [fixed-condition]
  LOG_WARN("this worker has no GPU"); // low [set-up]
}
void workers(bool gpu, int n) {
  for (int i = 0; i < n; ++i) initWorker(gpu);
}

// One layer that sets up a helper as it runs does not set up every kind.
struct Layer {
  virtual void setUp() = 0;
  virtual void reshape() = 0;
};
struct Bias : Layer {
  bool shared;
  void setUp() override { if (shared) LOG_INFO("the weights are there"); } // low [dispatch]
  void reshape() override { if (shared) LOG_INFO("the weights are there"); } // high [uniform-passes]
};
struct Pyramid : Layer {
  Layer *helper;
  void setUp() override { LOG_INFO("building a pyramid"); } // low [dispatch]
  void reshape() override { helper->reshape(); }
  void forward() { helper->setUp(); helper->reshape(); }
};

// Routine output about each item of a plain loop is no repeat.
void work();
struct Queue { int depth; };
void allot(const Queue *queues, int n, int depth) {
  for (int i = 0; i < n; ++i) {
    LOG_INFO("the queue holds %d entries", queues[i].depth); // low [per-item]
    work();
    LOG_WARN("the queue holds %d entries", queues[i].depth); // high [fixed-condition]
    work();
    LOG_INFO("the queue holds %d entries", depth); // low [short-loop]
  }
}
