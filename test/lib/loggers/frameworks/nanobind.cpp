// A function that nanobind binds is per-layer code, if it takes an array.
// RUN: %outcomes %frameworks
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

void scale(nanobind::ndarray<float> x) { if (x.ndim() > 2) LOG_WARN("the plain kernel runs"); } // high [uniform-passes]
void tune(int count) { if (count > 2) LOG_WARN("the plain kernel runs"); } // low [outside-caller]
struct Model {
  void run(nanobind::ndarray<> x) { if (x.ndim() > 2) LOG_WARN("the plain kernel runs"); } // high [uniform-passes]
};

NB_MODULE(demo, m) {
  m.def("scale", &scale).def("tune", &tune);
  nanobind::class_<Model>(m, "Model").def("run", &Model::run);
}
