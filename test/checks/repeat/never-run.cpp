// A log that no working program is meant to reach is no standing condition.
// RUN: %outcomes -std=c++17 %app-log

enum Device { DeviceUndefined, Cpu, Gpu, DeviceWidth = 0x7fffffff };
enum Type { Float, Half, Int8, TypeCount };

struct Layer {
  virtual void forward() { LOG_WARN("this layer is not implemented"); } // low [stub]
};

struct Pooling : Layer {
  Device device;
  Type type;
  void forward() override {
    LOG_WARN("pooling is not implemented with SIMD"); // high [uniform-passes]
    switch (device) {
    case Cpu: case Gpu: work(); break;
    default: LOG_WARN("this device is unsupported"); // silent [unreachable]
    }
    switch (type) {
    case Float: case Half: work(); break;
    default: LOG_WARN("this type is unsupported"); // high [uniform-passes]
    }
    if (type == Float) work();
    else if (type == Half) work();
    else if (type == Int8) work();
    else LOG_WARN("this type is unsupported"); // silent [unreachable]
  }
};
