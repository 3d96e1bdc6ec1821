// The only caller passes the address of a local, so the defensive branch cannot run.
// RUN: %outcomes -std=c++17 %spdlog
#include <spdlog/spdlog.h>
#include <vector>

struct Archive {
  int handle = -1;
};
struct Piece {
  bool is_packed;
};
bool inflate(Archive& archive, Piece& piece);
void install(Piece& piece);

static bool unpack(Archive* archive, Piece& piece) {
  if (archive == nullptr) {
    spdlog::error("unpacking is not available without an archive"); // silent [unreachable]
    return false;
  }
  return inflate(*archive, piece);
}

void install_all(std::vector<Piece>& pieces) {
  Archive archive;
  for (Piece& piece : pieces) {
    if (!unpack(&archive, piece)) continue;
    install(piece);
  }
}
