// RUN: %outcomes -std=c++17
#include <functional>
#include <glog/logging.h>
#include <map>
#include <memory>
#include <string>
#include <vector>

struct Node {
  std::string type;
  bool attribute(const std::string &key, std::string *value) const;
};
struct Kernel { virtual ~Kernel() = default; virtual int Compute() const = 0; };

class IndexedWrite final : public Kernel {
public:
  explicit IndexedWrite(const Node &node) {
    std::string merge;
    if (node.attribute("merge", &merge)) {
      if (merge == "sum") {
        mode_ = 1;
      } else if (merge == "product") {
        mode_ = 2;
      } else if (merge == "overwrite") {
        LOG(WARNING) << "IndexedWrite in overwrite mode gives exact results only when every index is unique."; // low [changing-test]
      } else {
        throw std::invalid_argument(merge);
      }
    }
  }
  int Compute() const override;
private:
  int mode_ = 0;
};

struct KernelEntry { std::function<std::unique_ptr<Kernel>(const Node &)> make; };
struct Registry { std::map<std::string, KernelEntry> entries; };

void RegisterKernels(Registry &registry) {
  registry.entries.emplace("IndexedWrite", KernelEntry{[](const Node &node) -> std::unique_ptr<Kernel> {
                             return std::make_unique<IndexedWrite>(node);
                           }});
}

bool CreateKernels(const Registry &registry, const std::vector<Node> &nodes,
                   std::vector<std::unique_ptr<Kernel>> &kernels) {
  for (const Node &node : nodes) {
    auto found = registry.entries.find(node.type);
    if (found == registry.entries.end()) return false;
    kernels.push_back(found->second.make(node));
  }
  return true;
}
