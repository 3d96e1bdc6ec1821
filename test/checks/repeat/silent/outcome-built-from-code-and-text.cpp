// A result object that is built from an error code and a text is a failure, in every
// spelling. The caller stops at the first one.
// RUN: %outcomes -std=c++17 %spdlog
#include <spdlog/spdlog.h>
#include <string>
#include <vector>

enum Code { kOk = 0, kBadArgumentError = 16, kUnsupportedError = 17 };
struct Status {
  Status(int code = kOk, std::string text = "") : code(code), text(std::move(text)) {}
  bool operator!=(int other) const { return code != other; }
  int code;
  std::string text;
};
#define NEED(p) \
  do { if (!(p)) { spdlog::error("a needed table is absent"); return Status(kBadArgumentError, #p); } } while (0)

struct Stage {
  const float* table = nullptr;
  int bits = 32, lanes = 1;
  Status forward(std::vector<float>& values) {
    NEED(table); // silent [caller-stops]
    if (bits != 32) {
      spdlog::error("{}-bit samples are not supported", bits); // silent [caller-stops]
      return Status(kUnsupportedError, "sample width");
    }
    if (lanes > 8) {
      spdlog::error("more than eight lanes are not supported"); // silent [caller-stops]
      return {kUnsupportedError, "lanes"};
    }
    for (float& v : values) v *= table[0];
    return kOk;
  }
};

Status run(std::vector<Stage>& stages, std::vector<float>& values) {
  for (Stage& stage : stages) {
    Status status = stage.forward(values);
    if (status != kOk) return status;
  }
  return kOk;
}
