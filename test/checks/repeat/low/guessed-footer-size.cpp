// RUN: %outcomes -std=c++17 %spdlog
#include <cstddef>
#include <memory>
#include <spdlog/spdlog.h>
#include <vector>

struct FileInfo { long number; size_t bytes; size_t footerBytes; };
struct FooterHistory { size_t suggestion() const; };
struct Segment { bool get(long key) const; };
bool readAhead(const FileInfo &file, size_t offset, size_t length);

static bool preloadFooter(const FileInfo &file, const FooterHistory *history, bool eager) {
  size_t length = 0;
  if (file.footerBytes != 0) {
    length = file.footerBytes;
  } else {
    if (history != nullptr) length = history->suggestion();
    if (length == 0) {
      length = eager ? 256 * 1024 : 8 * 1024;
      spdlog::warn("Footer read length {} was estimated by a rule of thumb", length); // low [unknown-argument]
    } else {
      spdlog::warn("Footer read length {} was estimated from earlier files", length); // low [unknown-argument]
    }
  }
  if (file.bytes < length) return readAhead(file, 0, file.bytes);
  return readAhead(file, file.bytes - length, length);
}

class SegmentCache {
public:
  std::shared_ptr<Segment> find(const FileInfo &file) {
    if (auto cached = lookup(file.number)) return cached;
    if (!preloadFooter(file, &history_, eager_)) return nullptr;
    return insert(file);
  }
private:
  std::shared_ptr<Segment> lookup(long number);
  std::shared_ptr<Segment> insert(const FileInfo &file);
  FooterHistory history_;
  bool eager_ = false;
};

bool readKey(SegmentCache &cache, const std::vector<FileInfo> &candidates, long key) {
  for (const FileInfo &file : candidates) {
    auto segment = cache.find(file);
    if (!segment) return false;
    if (segment->get(key)) return true;
  }
  return false;
}
