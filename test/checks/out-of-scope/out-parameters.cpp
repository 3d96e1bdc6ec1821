// A visible callee may leave its out-parameter alone; an unseen one is trusted.
// RUN: %tidy --checks=-*,logtidy-out-of-scope %s -- -std=c++17 -w | %filecheck %s

#include <cstdio>

int driver();
bool unseen(int *out);

static bool apply(int &granted) {
  if (driver() != 0)
    return false;
  granted = driver();
  return true;
}

void byReference() {
  int granted;
  if (!apply(granted)) {
    std::printf("refused, at %d\n", granted);
    // CHECK: :[[@LINE-1]]:5: warning: 'granted' is logged on a path where it was never set
    // CHECK: note: this call should set it
    // CHECK: :[[@LINE-11]]:5: note: 'apply' can return here without doing so
    return;
  }
  std::printf("now at %d\n", granted);
}

static int query(int key, int *size, int *flags) {
  int status = driver();
  if (flags)
    *flags = 0;
  if (key < 0)
    return -1;
  if (status == 0)
    *size = driver();
  return status;
}

void byPointer(int key) {
  int size, flags;
  const int status = query(key, &size, &flags);
  std::printf("flags %d\n", flags);
  if (status == 0)
    std::printf("size %d\n", size);
  std::printf("size %d\n", size);
  // CHECK: :[[@LINE-1]]:3: warning: 'size' is logged
}

static void fill(bool wanted, int *out) {
  if (wanted)
    *out = driver();
}

void byArgument() {
  int always, never, trusted;
  fill(true, &always);
  fill(false, &never);
  if (!unseen(&trusted))
    std::printf("values %d %d\n", always, trusted);
  std::printf("value %d\n", never);
  // CHECK: :[[@LINE-1]]:3: warning: 'never' is logged
}

static int shapeOf(const int *tensor, int *rows) {
  if (!tensor || !rows)
    return -1;
  *rows = *tensor;
  return 0;
}

void defensive(const int *tensor) {
  int rows, checked;
  shapeOf(tensor, &rows);
  std::printf("rows %d\n", rows);
  if (shapeOf(tensor, &checked) != 0)
    std::printf("rows %d\n", checked);
  // CHECK: :[[@LINE-1]]:5: warning: 'checked' is logged
}
