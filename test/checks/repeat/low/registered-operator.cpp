// RUN: %outcomes -std=c++17
#include <iostream>
#include <optional>
#include <vector>

template <class... Parts> void emitWarning(const Parts &...parts) {
  std::cerr << "warning: "; // silent [plumbing]
  (std::cerr << ... << parts) << '\n'; // silent [plumbing]
}
#define OPS_WARN(...) emitWarning(__VA_ARGS__)

struct Tensor { float *data; long size; };
using Extras = std::vector<std::optional<Tensor>>;
constexpr size_t kExtraSlots = 7;

struct PooledLookup {
  static Tensor apply(const Tensor &table, const Tensor &ids, const Extras &extras);
};
struct SequenceLookup {
  static Tensor apply(const Tensor &table, const Tensor &ids, const Extras &extras);
};

Tensor tableLookup(const Tensor &table, const Tensor &ids, const Extras &extras, bool pooled) {
  OPS_WARN(extras.size() <= kExtraSlots, "at most ", kExtraSlots, " extra tensors are expected, got ", // low [outside-caller]
           extras.size(), ". The Python package and this library differ, so some features may be missing.");
  if (pooled) return PooledLookup::apply(table, ids, extras);
  return SequenceLookup::apply(table, ids, extras);
}

// The framework calls the operator from Python on every training step.
struct OperatorLibrary {
  void define(const char *name, Tensor (*function)(const Tensor &, const Tensor &, const Extras &, bool));
};

void registerOperators(OperatorLibrary &library) { library.define("table_lookup", &tableLookup); }
