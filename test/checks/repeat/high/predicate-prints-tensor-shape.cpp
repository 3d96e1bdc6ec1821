// The original fault, line for line: all three refusals repeat, and the second prints a tensor's extents.
// RUN: %outcomes -std=c++17
struct Logger { void debug(const char* format, ...); };
extern Logger logger;
struct Tensor { int size(int axis) const; bool is_contiguous() const; };
bool has_fast_gemm();
void fast_experts(), plain_experts();

static bool valid_fast_gemm(const Tensor& hidden, const Tensor& w1, const Tensor& w2) {
  if (!has_fast_gemm()) {
    logger.debug("FastGemm disabled: the library is not available."); // high [uniform-passes], by wording
    return false;
  }
  const int M = hidden.size(0), K = w2.size(1), N = w2.size(2);
  if (M < 128 || N % 128 || K % 128) {
    logger.debug("FastGemm disabled: unaligned problem size. M: %d, N: %d, K: %d", M, N, K); // high [uniform-passes], by wording
    return false;
  }
  if (!hidden.is_contiguous() || !w1.is_contiguous()) {
    logger.debug("FastGemm disabled: weights or activations are not contiguous."); // high [uniform-passes], by wording
    return false;
  }
  return true;
}

void run(const Tensor& hidden, const Tensor* weights, int num_layers) {
  for (int layer = 0; layer < num_layers; ++layer)
    valid_fast_gemm(hidden, weights[2 * layer], weights[2 * layer + 1]) ? fast_experts() : plain_experts();
}
