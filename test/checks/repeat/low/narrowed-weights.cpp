// RUN: %outcomes -std=c++17
#include <cstdint>
#include <glog/logging.h>
#include <string>
#include <vector>

enum class Element { F32, I32, I64 };
struct Constant {
  std::string name;
  Element type;
  size_t count;
  std::string raw;
  std::vector<int64_t> wide;
};
struct Weights { Element type; const void *data; };
struct Importer {
  int32_t *scratch(size_t count);
  void add(const std::string &name, Weights weights);
};

static int32_t *narrow(const int64_t *values, size_t count, Importer *importer) {
  LOG(WARNING) << "This model stores 64-bit integer weights, which the engine does not directly support. " // low [changing-path]
                  "Trying to narrow them to 32 bits.";
  int32_t *out = importer->scratch(count);
  for (size_t i = 0; i < count; ++i) out[i] = static_cast<int32_t>(values[i]);
  return out;
}

static bool toWeights(const Constant &constant, Weights *weights, Importer *importer) {
  const void *data = nullptr;
  Element type = constant.type;
  if (type == Element::I64) {
    if (!constant.raw.empty())
      data = narrow(reinterpret_cast<const int64_t *>(constant.raw.data()), constant.count, importer);
    else if (!constant.wide.empty())
      data = narrow(constant.wide.data(), constant.count, importer);
    type = Element::I32;
  } else {
    data = constant.raw.data();
  }
  *weights = {type, data};
  return data != nullptr;
}

bool importConstants(const std::vector<Constant> &constants, Importer *importer) {
  for (const Constant &constant : constants) {
    Weights weights;
    if (!toWeights(constant, &weights, importer)) return false;
    importer->add(constant.name, weights);
  }
  return true;
}
