// RUN: %outcomes -std=c++17
#include <glog/logging.h>
#include <memory>
#include <vector>

struct ModelSpec {
  int num_layers;
  int head_dim;
  int arch;
};

bool FusedKernelExists(int head_dim, int arch);

class AttentionLayer {
 public:
  AttentionLayer(const ModelSpec& spec, int index) : index_(index) {
    CHECK_GT(spec.head_dim, 0) << "head dimension must be positive";
    fused_ = FusedKernelExists(spec.head_dim, spec.arch);
    if (!fused_) {
      LOG(WARNING) << "no fused attention kernel for head_dim=" << spec.head_dim // high [uniform-passes]
                   << " on arch " << spec.arch << "; the slow one will run";
    }
    VLOG(2) << "built attention layer " << index_; // silent [tracing]
  }
  bool fused() const { return fused_; }

 private:
  int index_;
  bool fused_ = false;
};

std::vector<std::unique_ptr<AttentionLayer>> BuildDecoder(const ModelSpec& spec) {
  std::vector<std::unique_ptr<AttentionLayer>> layers;
  for (int i = 0; i < spec.num_layers; ++i) {
    layers.push_back(std::make_unique<AttentionLayer>(spec, i));
  }
  if (layers.empty()) {
    LOG(WARNING) << "the decoder has no layers"; // low [outside-caller]
  }
  return layers;
}
