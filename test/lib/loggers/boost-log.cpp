// Boost.Log's macros are loops, which repeat nothing, and its fatal only logs.
// RUN: %tidy %checks %s -- %mocks %runtime | %filecheck %s
// RUN: %fix-and-run --notes --lines=18 %s %t -- %mocks %runtime
// RUN: FileCheck %s --check-prefix=FIXED < %t/boost-log.cpp
#include <boost/log/trivial.hpp>

using namespace boost::log::trivial;
boost::log::sources::severity_logger<severity_level> source;

void prepare(bool slow) {
  if (slow) BOOST_LOG_TRIVIAL(warning) << "fusion is unavailable";
}

struct Layer {
  int heads;
  severity_level level;
  bool slow = true;

  void forward() {
    if (slow) BOOST_LOG_TRIVIAL(warning) << heads << " heads are unsupported";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once per distinct 'heads' [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) LOGTIDY_ONCE_PER((heads), BOOST_LOG_TRIVIAL(warning) <<
    if (slow) BOOST_LOG_TRIVIAL(debug) << "fusion is slow";
    if (slow) BOOST_LOG_SEV(source, info) << "tiling is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once [logtidy-per-layer]
    if (slow) BOOST_LOG_SEV(source, trace) << "tiling is slow";
    if (slow) BOOST_LOG_SEV(source, level) << "packing is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; log it once per distinct 'level' [logtidy-per-layer]
    // FIXED: {{^}}    if (slow) LOGTIDY_ONCE_PER((level), BOOST_LOG_SEV(
    if (slow) BOOST_LOG_TRIVIAL(fatal) << "paging is unavailable";
    // CHECK: :[[@LINE-1]]:15: warning: {{.*}}; it reports an error, and the code carries on
    BOOST_LOG_TRIVIAL(info) << "entering forward";
    // CHECK: :[[@LINE-1]]:5: warning: {{.*}}; it looks like leftover debugging
    // FIXED: {{^}}    BOOST_LOG_TRIVIAL(debug) << "entering forward";
  }
};

int main() {
  Layer layers[] = {{8, info}, {16, warning}};
  mock::run(layers);
}
