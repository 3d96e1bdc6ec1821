// What is wrong with a repeat decides its remedy.
// RUN: %tidy %repeats %s -- -std=c++17 %app-log %runtime | %filecheck %s

struct Layer {
  bool fused;
  int heads;
  void forward() const {
    LOG_DEBUG("%s", __func__);
    if (fused) LOG_DEBUG("using the fused kernel");
    if (!fused) LOG_DEBUG("the fused kernel is disabled");
    // CHECK: :[[@LINE-1]]:17: warning: this message repeats for every layer; log it once [logtidy-per-layer]
    LOG_INFO("heads = %d", heads);
    // CHECK: :[[@LINE-1]]:5: warning: this message repeats for every layer; it looks like leftover debugging [logtidy-per-layer]
    // CHECK: :[[@LINE-7]]:8: note: 'Layer::forward' runs for every layer, step or request
    // CHECK: :[[@LINE-3]]:5: note: log it at the debug level
    if (heads > 64) LOG_ERROR("this many heads are not supported");
    // CHECK: :[[@LINE-1]]:21: warning: this message repeats for every layer; it reports an error, and the code carries on [logtidy-per-layer]
    // CHECK: :[[@LINE-11]]:8: note: 'Layer::forward' runs for every layer, step or request
    // CHECK: :[[@LINE-3]]:21: note: return the error to the caller or, if carrying on is right, log it once
    if (heads > 32) LOG_ERROR("many heads are unsupported, falling back to a loop");
    // CHECK: :[[@LINE-1]]:21: warning: this message repeats for every layer; log it once [logtidy-per-layer]
    // CHECK: :[[@LINE-15]]:8: note: 'Layer::forward' runs for every layer, step or request
  }
};

// Nobody means to report a bare value as an error.
void backward(int rank) {
  LOG_ERROR("ready to go");
  // CHECK: :[[@LINE-1]]:3: warning: this message repeats for every layer; it looks like leftover debugging [logtidy-per-layer]
  if (rank == 9) LOG_ERROR("bad rank");
  // CHECK: :[[@LINE-1]]:18: warning: this message repeats for every layer; it reports an error, and the code carries on [logtidy-per-layer]
}

void await() {
  while (!tryNext())
    LOG_INFO("waiting for the device");
    // CHECK: :[[@LINE-1]]:5: warning: this message repeats on every pass of a loop; limit its rate [logtidy-hot-loop]
    // CHECK: :[[@LINE-3]]:3: note: it is printed again by this loop
    // CHECK: :[[@LINE-3]]:5: note: print it at most once a second, if the lines in between add nothing
}

// An error's sentence may end in a value too.
void decode_step(int rank, int width) {
  if (rank == 9) LOG_ERROR("no matmul for rank: %d", rank);
  // CHECK: :[[@LINE-1]]:18: warning: this message repeats for every layer; it reports an error, and the code carries on [logtidy-per-layer]
  if (width == 9) LOG_ERROR("input width: %d", width);
  // CHECK: :[[@LINE-1]]:19: warning: this message repeats for every layer; it looks like leftover debugging [logtidy-per-layer]
}
