// Qt: the arguments of qWarning lie outside the macro, and a stream may be kept.
// RUN: %tidy %checks %s -- %mocks %runtime | %filecheck %s
// RUN: %fix-and-run --notes --lines=30 %s %t -- %mocks %runtime
// RUN: FileCheck %s --check-prefix=FIXED < %t/qt.cpp
#include <QtCore/qloggingcategory.h>

Q_LOGGING_CATEGORY(kernels, "kernels")

struct Layer {
  int heads;
  bool slow = true;

  void forward() {
    if (slow) qWarning("%d heads are unsupported", heads);
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once per distinct 'heads' [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) LOGTIDY_ONCE_PER((heads), qWarning("%d heads are unsupported", heads));
    if (slow) qWarning().noquote() << "fusion is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) LOGTIDY_ONCE(qWarning().noquote() << "fusion is unavailable");
    // The stream puts a space between its operands.
    if (slow) qDebug() << "tiling is" << "unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    if (slow) qDebug() << "tiling is slow";
    if (slow) qCWarning(kernels, "packing is unavailable"); else return;
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) LOGTIDY_ONCE(qCWarning(kernels, "packing is unavailable")); else
    if (slow) qCDebug(kernels) << "caching is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) { if (kernels().isDebugEnabled()) LOGTIDY_ONCE(
    if (slow) {
      QDebug line = qWarning();
      line << "paging is unavailable";
    }
    if (heads > 64) qFatal("this many heads are unsupported");
    qInfo() << "entering forward";
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; it looks like leftover debugging
    // FIXED: {{^}}    qDebug() << "entering forward";
  }
};

int main() {
  Layer layers[] = {{8}, {16}};
  mock::run(layers);
}
