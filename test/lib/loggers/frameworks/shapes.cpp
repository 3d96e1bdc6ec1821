// A tensor's sizes are a key, unless the project prints them in its own way.
// RUN: %fix-and-run --lines=17 %s %t -- %frameworks %runtime
// RUN: FileCheck %s --check-prefix=FIXED < %t/shapes.cpp
// RUN: %tidy %repeats %s -- %frameworks %runtime | FileCheck %s
// RUN: rm -rf %t.old && mkdir -p %t.old/logtidy
// RUN: grep -v LOGTIDY_ONCE_VERSION %source/runtime/include/logtidy/once.h > %t.old/logtidy/once.h
// RUN: %tidy %repeats %s -- %frameworks -I%t.old | FileCheck %s --check-prefix=OLD
// OLD: note: no fix is offered: the project's <logtidy/once.h> is too old to key on 'x.sizes()'
#include <ATen/core/Tensor.h>
#include <c10/util/Exception.h>
#include <iostream>

int printed;
std::ostream &operator<<(std::ostream &out, const std::vector<int> &list) {
  return out << list.size() << " axes, line " << ++printed;
}

static void warnOfShape(const char *what, at::IntArrayRef shape) {
  std::cerr << "warning: " << what << shape << "\n";
}

struct Layer {
  std::vector<int> dims{1};
  void forward(const at::Tensor &x) const {
    if (x.sizes().size() > 1)
      std::cerr << "warning: copying " << x.sizes() << "\n";
    // FIXED: {{^ *}}LOGTIDY_ONCE_PER((x.sizes()), std::cerr
    if (x.sizes().size() > 1)
      warnOfShape("padding ", x.sizes());
    // FIXED: {{^ *}}LOGTIDY_ONCE_PER((x.sizes()), warnOfShape
    // This macro ends in a semicolon, so in a block it is two statements.
    if (x.sizes().size() > 1) {
      TORCH_WARN("tiling ", x.sizes());
    }
    // FIXED: {{^ *}}LOGTIDY_ONCE_PER((x.sizes()), TORCH_WARN
    if (x.sizes().size() > 1)
      std::cerr << "warning: reducing " << dims << "\n";
    // FIXED: {{^ *}}std::cerr << "warning: reducing "
    // CHECK: note: no fix is offered: 'cerr' changes 'printed'
  }
};

int main() {
  // One buffer holds each shape in turn, so its address tells nothing.
  c10::TensorImpl impl;
  for (int pass = 0; pass < 8; ++pass) {
    impl.extents = {2, pass % 3};
    Layer().forward({&impl});
  }
}
