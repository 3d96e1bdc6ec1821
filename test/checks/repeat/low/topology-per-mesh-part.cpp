// RUN: %outcomes -std=c++17 %spdlog
#include <spdlog/spdlog.h>
#include <vector>

struct Part { int mode; int positions; int indices; };
struct Mesh { std::vector<Part> parts; };
struct SceneNode { int mesh; std::vector<int> children; };
struct Tile { std::vector<Mesh> meshes; std::vector<SceneNode> nodes; std::vector<int> roots; };
struct Built { std::vector<float> vertices; };

constexpr int kPoints = 0, kTriangles = 4, kStrip = 5;
void copyVertices(const Tile &tile, const Part &part, int indexBytes, Built &out);
int indexWidth(const Tile &tile, int indices);

template <class Index> static void loadPart(Built &out, const Tile &tile, const Part &part) {
  if (part.mode != kTriangles && part.mode != kStrip && part.mode != kPoints) {
    spdlog::warn("Drawing mode {} is not supported", part.mode); // low [changing-test]
    return;
  }
  copyVertices(tile, part, sizeof(Index), out);
}

static void loadIndexedPart(Built &out, const Tile &tile, const Part &part) {
  if (part.positions < 0) return;
  if (indexWidth(tile, part.indices) == 2)
    loadPart<unsigned short>(out, tile, part);
  else
    loadPart<unsigned>(out, tile, part);
}

static void loadMesh(std::vector<Built> &results, const Tile &tile, const Mesh &mesh) {
  for (const Part &part : mesh.parts) loadIndexedPart(results.emplace_back(), tile, part);
}

static void loadNode(std::vector<Built> &results, const Tile &tile, const SceneNode &node) {
  if (node.mesh >= 0) loadMesh(results, tile, tile.meshes[node.mesh]);
  for (int child : node.children) loadNode(results, tile, tile.nodes[child]);
}

std::vector<Built> loadTile(const Tile &tile) {
  std::vector<Built> results;
  for (int root : tile.roots) loadNode(results, tile, tile.nodes[root]);
  return results;
}
