// ONNX Runtime, TensorFlow and TensorRT call a kernel's method for every layer.
// Triton calls a backend for every request, and requests differ.
// RUN: %outcomes %frameworks
#include <cstdlib>

struct OrtKernelContext;
namespace onnxruntime { struct OpKernel { virtual int Compute(void *) const = 0; }; }
namespace tensorflow { struct OpKernel { virtual void Compute(void *) = 0; virtual void Warm(); }; }
namespace nvinfer1::v_1_0 { struct IPluginV3OneRuntime { virtual int enqueue(int) = 0; }; }

bool aligned(const void *);

struct Attention : onnxruntime::OpKernel {
  int Compute(void *context) const override {
    if (!aligned(context)) LOG_WARN("the plain kernel runs"); // high [uniform-passes]
    return 0;
  }
};
struct CustomKernel {
  void Compute(OrtKernelContext *context) { if (!aligned(context)) LOG_WARN("the plain kernel runs"); } // high [uniform-passes]
};
struct Checksum {
  void Compute(void *context) { if (!aligned(context)) LOG_WARN("the plain kernel runs"); } // low [outside-caller]
};

struct UnaryOp : tensorflow::OpKernel {};
struct Relu : UnaryOp {
  void Compute(void *context) override;
  void Compute(int rows) { if (rows % 8) LOG_WARN("the plain kernel runs"); } // low [outside-caller]
  void Warm() override { if (!aligned(this)) LOG_WARN("the plain kernel runs"); } // low [outside-caller]
};
void Relu::Compute(void *context) { if (!aligned(context)) LOG_WARN("the plain kernel runs"); } // high [uniform-passes]

struct Plugin : nvinfer1::v_1_0::IPluginV3OneRuntime {
  int enqueue(int batch) override {
    if (batch > 8) LOG_WARN("the plain kernel runs for %d", batch); // high [uniform-passes]
    return 0;
  }
};
struct Queue {
  void enqueue(int batch) { if (batch > 8) LOG_WARN("the plain kernel runs"); } // low [outside-caller]
};

struct Instance { bool pinned; };
void stateOf(void *, void **);
struct ServerError;
extern "C" ServerError *TRITONBACKEND_ModelInstanceExecute(void *handle, void **, unsigned requests) {
  Instance *instance;
  stateOf(handle, reinterpret_cast<void **>(&instance));
  if (!instance->pinned) LOG_WARN("pageable memory is in use"); // high [fixed-condition]
  if (requests > 8) LOG_WARN("the batch is split"); // low [changing-test]
  return nullptr;
}
