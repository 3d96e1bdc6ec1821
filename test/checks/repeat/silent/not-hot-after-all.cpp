// RUN: %outcomes -std=c++17
#include <glog/logging.h>
#include <vector>

struct Shard { int format; bool stale; };

int QueryCacheLine();
bool HasIndex();
bool HasMmap();
std::vector<Shard> ListShards(bool mapped);
void Load(const Shard& shard, int alignment);

static int DetectAlignment() {
  const int line = QueryCacheLine();
  if (line > 0) return line;
  LOG(WARNING) << "the cache line size is unavailable, falling back to 64"; // silent [not-hot]
  return 64;
}

[[clang::annotate("logtidy.cold")]] static void Rebuild() {
  if (!HasIndex()) LOG(WARNING) << "the index is unavailable, falling back to a full scan"; // silent [cold]
}

static bool supports_format(const Shard& shard) {
  if (shard.format <= 3) return true;
  LOG(WARNING) << "newer shard formats are unsupported, falling back to the remote copy"; // silent [caller-stops]
  return false;
}

static std::vector<Shard> OpenShards() {
  do {
    if (HasMmap()) break;
    LOG(WARNING) << "memory mapping is unavailable, falling back to reads"; // low [outside-caller]
    return ListShards(false);
  } while (0);
  return ListShards(true);
}

bool LoadLocalShards() {
  for (const Shard& shard : OpenShards()) {
    if (!supports_format(shard)) return false;
    if (shard.stale) Rebuild();
    static const int alignment = DetectAlignment();
    Load(shard, alignment);
  }
  return true;
}
