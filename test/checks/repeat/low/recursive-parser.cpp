// RUN: %outcomes -std=c++17
#include <iostream>
#include <map>
#include <string>
#include <vector>

struct XmlNode {
  std::string tag;
  std::map<std::string, std::string> attrs;
  std::vector<XmlNode> children;
  int line = 0;
};

class Skeleton {
 public:
  int add_bone(const std::string& name, int parent);
};

void import_bone(const XmlNode& node, int parent, Skeleton& out) {
  const auto name = node.attrs.find("name");
  if (name == node.attrs.end()) {
    std::cerr << "line " << node.line << ": <" << node.tag << "> has no name, subtree dropped\n"; // silent [varying-argument]
    return;
  }
  if (node.attrs.count("damping") != 0) {
    std::cerr << "warning: this importer does not read bone damping yet" << std::endl; // low [changing-test]
  }
  const int self = out.add_bone(name->second, parent);
  for (const XmlNode& child : node.children) {
    import_bone(child, self, out);
  }
}

void import_rig(const XmlNode& root, Skeleton& out) {
  if (root.attrs.count("units") != 0) {
    std::cerr << "warning: this importer treats every length as metres" << std::endl; // low [outside-caller]
  }
  import_bone(root, -1, out);
}
