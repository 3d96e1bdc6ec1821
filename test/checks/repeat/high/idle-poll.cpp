// RUN: %outcomes -std=c++17
#include <atomic>
#include <chrono>
#include <glog/logging.h>
#include <thread>
#include <vector>

struct Segment { long id; long bytes; };

class SegmentStore {
 public:
  std::vector<Segment> PickMergeInputs();
  long Merge(const std::vector<Segment>& inputs);
};

class MergeWorker {
 public:
  explicit MergeWorker(SegmentStore* store) : store_(store) {}
  void Run();
  void Stop() { stop_ = true; }

 private:
  SegmentStore* store_;
  std::atomic<bool> stop_{false};
};

void MergeWorker::Run() {
  while (!stop_) {
    std::vector<Segment> inputs = store_->PickMergeInputs();
    if (inputs.empty()) {
      LOG(INFO) << "nothing to merge right now"; // high [flood]
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
      continue;
    }
    const long merged_id = store_->Merge(inputs);
    LOG(INFO) << "merged " << inputs.size() << " segments into segment " << merged_id; // low [unknown-argument]
  }
  LOG(INFO) << "merge worker stopped"; // silent [event]
}
