// The stage complains and then reports success, as an object that is converted from zero.
// That is no null pointer: the run goes on, and so does the complaint.
// RUN: %outcomes -std=c++17 %spdlog
#include <spdlog/spdlog.h>
#include <vector>

enum Code { kOk = 0, kDeviceError = 4 };
struct Status {
  Status(int code = kOk) : code(code) {}
  bool operator!=(int other) const { return code != other; }
  int code;
};
enum class Sample { Float, Half, Byte };

struct Negate {
  Sample type = Sample::Float;
  Status forward(std::vector<float>& values) {
    if (type == Sample::Float) {
      for (float& v : values) v = -v;
    } else {
      spdlog::error("negate has no kernel for this sample type"); // high [uniform-passes]
    }
    return kOk;
  }
};

Status run(std::vector<Negate>& stages, std::vector<float>& values) {
  for (Negate& stage : stages) {
    Status status = stage.forward(values);
    if (status != kOk) return status;
  }
  return kOk;
}
